import type { Story } from "../coach/story.ts";
import { DEFAULT_RULES } from "../engine/edition.ts";
import type { Match } from "../engine/match.ts";
import { drawing, GAP, line, type Passage, table } from "../engine/passage.ts";
import { typedSeed } from "../engine/seeds.ts";
import { capitalised } from "../engine/wording.ts";
import { curveChart } from "./charts.ts";
import { headingOf } from "./heading.ts";
import { asFlag } from "./shell-words.ts";
import { HINDSIGHT } from "./usage.ts";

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

/** The command that shows the coach's game. None for a seed that cannot be typed. */
function watchCoach({ edition, seed }: Match): Passage {
  if (typedSeed(seed) !== seed) return [];
  const preset = edition.rules === DEFAULT_RULES ? "" : ` --rules ${edition.rules}`;
  const rules = edition.rulesFile ? " --rules FILE" : preset;
  return [
    drawing([`To watch it: ${HINDSIGHT} play ${edition.game}${rules} ${asFlag("seed", seed)} --bot coach`]),
  ];
}

/** A review in the terminal. `tryAgain` is the command that asks its mistakes as puzzles, if any does. */
export function reviewReport(match: Match, story: Story, width: number, tryAgain: string | null): Passage {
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
    ...watchCoach(match),
    ...(tryAgain && mistakes.length > 0 ? [drawing([`To practise your mistakes: ${tryAgain}`])] : []),
    line(`${headingOf(match)}. ${story.caveat ?? "These figures are exact."}`, "quiet"),
  ];
}
