import type { GameCost } from "../coach/cost.ts";
import { gradeLine } from "../coach/cost-words.ts";
import { editionTitle } from "../engine/edition.ts";
import { markNames } from "../engine/marks.ts";
import type { Match } from "../engine/match.ts";
import { printable } from "../engine/wording.ts";

/** A few lines about a finished game that spoil nothing for a friend. None for an unfinished one. */
export function shareLines(match: Match, cost?: GameCost | null): string[] {
  const { edition, marks, outcome } = match;
  if (!outcome) return [];
  const which = marks.daily ? `daily ${marks.daily}` : `seed ${printable(match.seed)}`;
  const notes = markNames(marks);
  return [
    `Hindsight: ${editionTitle(edition)}, ${which}`,
    edition.voice.shareLine(match.view, outcome) + (notes.length > 0 ? ` (${notes.join(", ")})` : ""),
    ...(cost ? [gradeLine(edition, cost)] : []),
  ];
}
