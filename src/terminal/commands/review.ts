import { reviewOf } from "../../coach/review.ts";
import { tellReview } from "../../coach/story.ts";
import type { Match } from "../../engine/match.ts";
import { orThrow } from "../../engine/refusal.ts";
import { lookOf, show, showJson } from "../../node/io/screen.ts";
import { readTable } from "../../node/tables.ts";
import type { Call, Command } from "../call.ts";
import { openGame } from "../files/open-game.ts";
import { latestFinished } from "../files/results.ts";
import { JSON_REPORT } from "../flags.ts";
import { reviewReport } from "../review-report.ts";
import { asFlag } from "../shell-words.ts";
import { HINDSIGHT } from "../usage.ts";

/** `source` is the file or link that the game came from, if it is not the history's. */
export async function showReview(match: Match, source?: string): Promise<void> {
  const { story } = orThrow(await tellReview(match, readTable));
  // The history's puzzles come from first tries alone.
  const own = match.marks.practice ? null : `${HINDSIGHT} puzzle ${match.game}`;
  const tryAgain = source === undefined ? own : `${HINDSIGHT} puzzle ${asFlag("from", source)}`;
  show(reviewReport(match, story, lookOf(process.stdout).width, tryAgain));
}

function lastFinished(): Match {
  const [last] = latestFinished();
  if (!last)
    throw new Error(
      `There is no finished game to review yet. Play one, or name a file: "${HINDSIGHT} review FILE".`,
    );
  return last.match;
}

async function run(call: Call): Promise<void> {
  const match = call.operand === undefined ? lastFinished() : orThrow(openGame(call.operand)).match;
  if (call.has("json")) showJson(orThrow(await reviewOf(match, readTable)));
  else await showReview(match, call.operand);
}

export const COMMAND: Command = { flags: [JSON_REPORT], run };
