// Apart from the grading itself, so that a page can show a stored cost without loading the coach.
import type { Edition } from "../engine/edition.ts";
import type { Scale } from "../engine/voice.ts";
import type { Grade } from "./grade.ts";

/** "0.25 stars", or "nothing" for a cost too small to show. */
export function costInWords({ voice: { scale } }: Edition, cost: number): string {
  return cost < scale.step / 2 ? "nothing" : scale.change(cost);
}

/** "+0.25 stars" or "−0.25 stars". An amount too small to show has no sign. */
export function signedChange(scale: Scale, amount: number): string {
  const sign = Math.abs(amount) < scale.step / 2 ? "" : amount < 0 ? "−" : "+";
  return sign + scale.change(Math.abs(amount));
}

/** "Choices: good (cost 0.25 stars)". It spoils nothing, so it can be shared. */
export function gradeLine(edition: Edition, { cost, grade }: { cost: number; grade: Grade }): string {
  return `Choices: ${grade} (cost ${costInWords(edition, cost)})`;
}
