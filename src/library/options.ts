import { freshSeed } from "../engine/seeds.ts";
import { didYouMean } from "../engine/typed-input.ts";
import { listed, quoted } from "../engine/wording.ts";

/** @internal */
export function checkOptions(call: string, options: unknown, known: readonly string[]): void {
  if (typeof options !== "object" || options === null) {
    throw new TypeError(
      `${call} takes its options as an object, such as { ${known[0]}: ... }, and not ${quoted(String(options))}.`,
    );
  }
  const unknown = Object.keys(options).find((name) => !known.includes(name));
  if (unknown === undefined) return;
  const slip = didYouMean(
    unknown,
    known.map((name) => ({ name })),
  );
  const advice =
    slip ||
    ` Its options are ${listed(known, "and")}. To change a game's figures, give startGame a rules object.`;
  throw new TypeError(`${call} has no option ${quoted(unknown)}.${advice}`);
}

/** @internal */
export function seedFrom({ seed }: { readonly seed?: string | number | undefined }): string {
  if (seed === undefined) return freshSeed(Math.random);
  if (typeof seed === "string" || typeof seed === "number") return String(seed);
  throw new TypeError("A seed must be text or a number.");
}
