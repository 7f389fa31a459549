import { puzzleEdition } from "../../coach/puzzle-position.ts";
import type { Edition } from "../../engine/edition.ts";
import { linkTo, rulesFields } from "../../engine/links.ts";
import { PUZZLE_EDITIONS } from "../../games/index.ts";

/** What a puzzle is asked on: a rule of the card, or a kind of decision. */
export interface Focus {
  readonly topic: string;
  /** It comes from a mistake of the player's, so the try is remembered under its seed. */
  readonly own?: boolean;
}

export function puzzleLink(
  seed: string,
  edition: Edition = puzzleEdition(PUZZLE_EDITIONS, seed),
  focus?: Focus,
): string {
  return linkTo("puzzle", [
    ["seed", seed],
    ["lesson", focus?.topic],
    ["own", focus?.own && "1"],
    ...rulesFields(edition),
  ]);
}
