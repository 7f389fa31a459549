import type { Story } from "../../coach/story.ts";
import type { Match } from "../../engine/match.ts";
import { drawing, GAP, line, type Passage, table } from "../../engine/passage.ts";
import { capitalised } from "../../engine/wording.ts";
import { HINDSIGHT } from "../arguments/usage.ts";
import { asFlag } from "../io/shell-words.ts";
import { headingOf } from "../play/heading.ts";
import { playCommand } from "../play/play-command.ts";
import { curveChart } from "./charts.ts";

const LONGEST_BAR = 20;

function section(title: string, body: Passage): Passage {
  return body.length > 0 ? [GAP, line(title, "heading"), ...body] : [];
}

function lessons({ costs, ruleOfThumb }: Story): Passage {
  const rows = costs.map(({ kind, cost, share }) => [
    capitalised(kind),
    cost,
    "#".repeat(Math.max(1, Math.round(LONGEST_BAR * share))),
  ]);
  return [
    // A game with one kind of decision has nothing to add up.
    ...section("What each kind of decision cost", rows.length > 1 ? [table([], "lrl", rows)] : []),
    ...section("For your next game", ruleOfThumb ? [line(ruleOfThumb)] : []),
  ];
}

function luck({ turnsOfLuck }: Story, good: boolean): Passage {
  const remarks = turnsOfLuck.filter((turn) => turn.good === good);
  return section(
    good ? "Good luck" : "Bad luck",
    remarks.map(({ text }) => line(`- ${text}`, good ? "good" : "bad")),
  );
}

/** What the commands that a review prints need to know of its game. */
export interface Whereabouts {
  /** The file or link that it came from, unless it is the history's. */
  readonly source?: string | undefined;
  /** As `playCommand` takes it. */
  readonly rulesPath?: string | undefined;
}

function nextSteps(match: Match, { mistakes }: Story, { source, rulesPath }: Whereabouts): Passage {
  const play = playCommand(match, rulesPath);
  // The history's puzzles come from first tries alone.
  const puzzles = source === undefined ? !match.marks.practice && match.game : asFlag("from", source);
  return [
    ...(play ? [`To watch it: ${HINDSIGHT} ${play} --bot coach`] : []),
    ...(puzzles && mistakes.length > 0 ? [`To practise your mistakes: ${HINDSIGHT} puzzle ${puzzles}`] : []),
  ].map((command) => drawing([command]));
}

export function reviewReport(match: Match, story: Story, width: number, where: Whereabouts): Passage {
  const mistakes = story.mistakes.map(({ text }) => line(`- ${text}`));
  return [
    line(story.headline, "heading"),
    line(story.grade),
    ...section("The choices that mattered", mistakes),
    ...(story.otherChoices ? [line(story.otherChoices)] : []),
    ...lessons(story),
    ...luck(story, true),
    ...luck(story, false),
    ...section("The expected result, as the game went on", [
      curveChart(story.curve, match.edition.voice.scale, width),
    ]),
    GAP,
    line(story.coachsGame),
    ...nextSteps(match, story, where),
    line(`${headingOf(match)}. ${story.caveat ?? "These figures are exact."}`, "quiet"),
  ];
}
