import { editionTitle } from "../../engine/edition.ts";
import { markNames } from "../../engine/marks.ts";
import type { Match } from "../../engine/match.ts";
import { asArgument } from "../io/shell-words.ts";

/** "Hurkle (grid), seed 42 (practice)". */
export function headingOf({ edition, seed, marks }: Match): string {
  const notes = [...(marks.daily ? [`daily challenge for ${marks.daily}`] : []), ...markNames(marks)];
  return `${editionTitle(edition)}, seed ${asArgument(seed)}${notes.length > 0 ? ` (${notes.join(", ")})` : ""}`;
}
