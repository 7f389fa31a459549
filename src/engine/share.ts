import { editionTitle } from "./edition.ts";
import type { Marks, Match } from "./match.ts";
import { printable } from "./wording.ts";

/** "practice" and "assisted", as far as they apply. */
export function markNames({ practice, assisted }: Pick<Marks, "practice" | "assisted">): string[] {
  return [...(practice ? ["practice"] : []), ...(assisted ? ["assisted"] : [])];
}

/** A few lines about a finished game that spoil nothing for a friend. None for an unfinished one. */
export function shareLines(match: Match): string[] {
  const { edition, marks, outcome } = match;
  if (!outcome) return [];
  const which = marks.daily ? `daily ${marks.daily}` : `seed ${printable(match.seed)}`;
  const notes = markNames(marks);
  return [
    `Hindsight: ${editionTitle(edition)}, ${which}`,
    edition.voice.shareLine(match.view, outcome) + (notes.length > 0 ? ` (${notes.join(", ")})` : ""),
  ];
}
