import { reviewOf } from "../../coach/review.ts";
import { tellReview } from "../../coach/story.ts";
import type { Match } from "../../engine/match.ts";
import { orThrow } from "../../engine/refusal.ts";
import { lookOf, show, showJson } from "../../node/io/screen.ts";
import { readTable } from "../../node/tables.ts";
import type { Call, Command } from "../arguments/call.ts";
import { GAME_FILE, JSON_REPORT } from "../arguments/flags.ts";
import { HINDSIGHT } from "../arguments/usage.ts";
import { noteUnopened } from "../files/history.ts";
import { type Opened, openGame } from "../files/open-game.ts";
import { latestFinished } from "../files/results.ts";
import { reviewReport, type Whereabouts } from "../reports/review.ts";

export async function showReview(match: Match, where: Whereabouts, all = false): Promise<void> {
  const { story } = orThrow(await tellReview(match, readTable));
  show(reviewReport(match, story, lookOf(process.stdout).width, where, all));
}

function lastFinished(): Opened {
  const [last] = latestFinished();
  noteUnopened("finished", last);
  if (last) return last;
  throw new Error(
    `There is no finished game to review yet. Play one, or name a file: "${HINDSIGHT} review FILE".`,
  );
}

async function run(call: Call): Promise<void> {
  const source = call.operand;
  const { match, path } = source === undefined ? lastFinished() : orThrow(openGame(source));
  if (call.has("json")) showJson(orThrow(await reviewOf(match, readTable)));
  else await showReview(match, { source, rulesPath: path }, call.has("all"));
}

export const COMMAND: Command = {
  flags: [
    { name: "all", summary: "Add the moves behind each cost, the turns of luck and a chart." },
    JSON_REPORT,
    GAME_FILE,
  ],
  run,
};
