import { reviewOf } from "../../coach/review.ts";
import { type Remark, tellReview } from "../../coach/story.ts";
import type { Match } from "../../engine/match.ts";
import { GAP, line, type Passage } from "../../engine/passage.ts";
import { orThrow } from "../../engine/refusal.ts";
import { lookOf, show, showJson } from "../../node/io/screen.ts";
import { readTable } from "../../node/tables.ts";
import type { Call, Command } from "../call.ts";
import { curveChart } from "../charts.ts";
import { openGame } from "../files/open-game.ts";
import { latestFinished } from "../files/results.ts";
import { JSON_REPORT } from "../flags.ts";
import { headingOf } from "../heading.ts";
import { HINDSIGHT } from "../usage.ts";

function section(title: string, remarks: readonly Remark[]): Passage {
  return remarks.length > 0
    ? [GAP, line(title, "heading"), ...remarks.map(({ text }) => line(`- ${text}`))]
    : [];
}

export async function showReview(match: Match): Promise<void> {
  const { story } = orThrow(await tellReview(match, readTable));
  show([
    line(story.headline, "heading"),
    ...section("The choices that mattered", story.mistakes),
    ...(story.otherChoices ? [...(story.mistakes.length > 0 ? [] : [GAP]), line(story.otherChoices)] : []),
    ...section("The biggest turns of luck", story.turnsOfLuck),
    GAP,
    line("The expected result, as the game went on", "heading"),
    curveChart(story.curve, match.edition.voice.scale, lookOf(process.stdout).width),
    GAP,
    line(story.coachsGame),
    line(`${headingOf(match)}. ${story.caveat ?? "These figures are exact."}`, "quiet"),
  ]);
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
  else await showReview(match);
}

export const COMMAND: Command = { flags: [JSON_REPORT], run };
