import { freshSeed } from "../engine/seeds.ts";
import { didYouMean } from "../engine/typed-input.ts";
import { listed, quoted } from "../engine/wording.ts";

const warned = new Set<string>();

/** Once for each message, since the call may be in a loop. */
function warn(message: string): void {
  if (!warned.has(message)) process.emitWarning(message, "HindsightWarning");
  warned.add(message);
}

/**
 * Names options that will have no effect. It warns and does not throw, because programs that pass them ran
 * under the first release, and must go on running.
 * @internal
 */
export function checkOptions(call: string, options: unknown, known: readonly string[]): void {
  if (typeof options !== "object" || options === null) {
    warn(
      `${call} takes its options as an object, such as { ${known[0]}: ... }, so ${quoted(String(options))} is ignored.`,
    );
    return;
  }
  for (const name of Object.keys(options).filter((name) => !known.includes(name))) {
    const slip = didYouMean(
      name,
      known.map((option) => ({ name: option })),
    );
    const advice =
      slip ||
      ` Its options are ${listed(known, "and")}. To change a game's figures, give startGame a rules object.`;
    warn(`${call} has no option ${quoted(name)}, so it is ignored.${advice}`);
  }
}

/** @internal */
export function seedFrom({ seed }: { readonly seed?: string | number | undefined }): string {
  if (seed === undefined) return freshSeed(Math.random);
  if (typeof seed === "string" || typeof seed === "number") return String(seed);
  throw new TypeError("A seed must be text or a number.");
}
