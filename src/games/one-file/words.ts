import { drawing, line } from "../../engine/passage.ts";
import { fieldsInWords, plainScale, rounded } from "../../engine/plain.ts";
import type { Voice } from "../../engine/voice.ts";
import { capitalised, listed, printable } from "../../engine/wording.ts";
import type { Moved } from "./match.ts";
import type { Model } from "./model.ts";

export const SCALE = plainScale();

/** "16.7%". What is not certain never reads as 0% or 100%. */
export function percent(chance: number): string {
  const text = rounded(100 * chance, chance < 0.01 || chance > 0.99 ? 3 : 1);
  return text === "0" ? "under 0.001%" : text === "100" ? "over 99.999%" : `${text}%`;
}

/** What an outcome is, as a clause: in its author's words, or else by the fields that it changes. */
export function outcomeInWords(text: string | undefined, changed: readonly string[], after: object): string {
  if (text) return printable(text.trim().replace(/\.$/, ""));
  const fields = fieldsInWords(
    Object.fromEntries(Object.entries(after).filter(([name]) => changed.includes(name))),
  );
  return fields.length === 0
    ? `the position ${changed.length === 0 ? "stays as it is" : "changes"}`
    : listed(
        fields.map((field) => field.join(" becomes ")),
        "and",
      );
}

export function movedInWords({ text, changed, chance, points }: Moved, after: object): string {
  const notes = [
    ...(chance < 1 - 1e-9 ? [`chance ${percent(chance)}`] : []),
    ...(points === 0 ? [] : [`${points > 0 ? "+" : ""}${SCALE.level(points)}`]),
  ];
  return outcomeInWords(text, changed, after) + (notes.length > 0 ? ` (${notes.join(", ")})` : "");
}

/** The author's description, in paragraphs. */
export function paragraphsOf({ game }: Model): string[] {
  return (game.description ?? "")
    .split(/\n\s*\n/)
    .map((paragraph) => printable(paragraph.replace(/\s+/g, " ").trim()))
    .filter(Boolean);
}

export function voiceFor(model: Model): Partial<Voice<object, Moved>> {
  const primer = paragraphsOf(model);
  const linesOf = (view: object): string[] => model.describe(view) ?? [];
  return {
    scale: SCALE,
    chanceEvents: ["moved"],
    narrate: (events, view) => events.map((event) => line(`${event.move}: ${movedInWords(event, view)}.`)),
    ...(primer.length > 0 && { primer }),
    ...(model.game.describe && {
      moment: (view) =>
        capitalised(
          linesOf(view)
            .find((text) => text.trim())
            ?.trim()
            .replace(/\.$/, "") ?? "",
        ),
      position(view) {
        // The first line is a sentence. Any more may be a picture, whose characters must keep their places.
        const [first = "", ...rest] = linesOf(view);
        return [line(first), ...(rest.length > 0 ? [drawing(rest)] : [])];
      },
    }),
  };
}
