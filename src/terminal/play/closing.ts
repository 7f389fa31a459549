// What is said when a game ends.

import { gradeLine } from "../../coach/cost-words.ts";
import { playLink } from "../../engine/links.ts";
import type { Match } from "../../engine/match.ts";
import { drawing, GAP, line, type Passage } from "../../engine/passage.ts";
import { tellStreakAfter } from "../../history/progress.ts";
import { shareLines } from "../../history/share.ts";
import { resultOf } from "../../history/stats.ts";
import { show } from "../../node/io/screen.ts";
import { gameFlag } from "../arguments/game-file.ts";
import { costOrNull, openCosts } from "../files/progress.ts";
import { allResults } from "../files/results.ts";
import { asArgument } from "../io/shell-words.ts";
import { advice, NOT_SAVED } from "./leaving.ts";
import { playCommand } from "./play-command.ts";

/** What the choices cost and, for a daily challenge, the streak and the lines to share. */
async function standing(match: Match, key: string | undefined): Promise<Passage> {
  const { edition, marks } = match;
  const cost = await costOrNull(match);
  const stored = key !== undefined;
  if (cost && stored) {
    const costs = await openCosts();
    costs.note(resultOf(match).id, cost);
    await costs.save();
  }
  if (!marks.daily) return cost ? [line(`${gradeLine(edition, cost)}.`)] : [];
  const streak = stored ? [line(tellStreakAfter(match, allResults(), Date))] : [];
  return [...streak, line("To share:", "quiet"), drawing(shareLines(match, cost)), GAP];
}

export interface Circumstances {
  /** A file, "" for the history, or null when the game is not saved. */
  readonly savedAs: string | null;
  /** The last move was to be saved, and could not be. */
  readonly failed: boolean;
  /** Its name in the history, if it is there. */
  readonly key: string | undefined;
  readonly interactive: boolean;
  readonly rulesPath: string | undefined;
}

export async function showClosing(
  match: Match,
  { savedAs, failed, key, interactive, rulesPath }: Circumstances,
): Promise<void> {
  // A seed that cannot be typed is carried by a link.
  const again =
    playCommand(match, rulesPath) ?? `resume ${asArgument(playLink(match))}${gameFlag(match.edition)}`;
  show([
    GAP,
    ...(failed ? [line(NOT_SAVED, "warning")] : []),
    ...(await standing(match, key)),
    ...advice("For the same luck again", again),
    ...(savedAs !== null && !interactive
      ? advice("For skill and luck", `review${gameFlag(match.edition)}`, savedAs)
      : []),
  ]);
}
