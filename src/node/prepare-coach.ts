// A first prompt needs this, so the code that solves is loaded only for a rules file.
import type { Match } from "../engine/match.ts";
import { complain } from "./io/screen.ts";

/** Under a rules file, says at once if there can be no coach. Otherwise it can be got ready while the game goes on. */
export async function prepareCoach({ edition, outcome }: Match, inBackground: boolean): Promise<void> {
  const solver = edition.rulesFile && !outcome && (await edition.loadSolver?.());
  if (!solver) return;
  if (solver.objection) complain(`${solver.objection} You can play, without hints or a review.`);
  else if (inBackground) await (await import("./tables.ts")).solveAhead(edition);
}

/** What share of the solving of a game's rules is done, from 0 to 1. Null unless that is under way. */
export async function solvingOf({ edition }: Match): Promise<number | null> {
  return edition.rulesFile ? (await import("./tables.ts")).shareSolved(edition) : null;
}
