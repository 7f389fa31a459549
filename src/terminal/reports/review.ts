import type { Finding } from "../../coach/cost-rows.ts";
import type { Story } from "../../coach/story.ts";
import type { Match } from "../../engine/match.ts";
import { drawing, GAP, line, type Passage, table } from "../../engine/passage.ts";
import { gameFlag } from "../arguments/game-file.ts";
import { HINDSIGHT } from "../arguments/usage.ts";
import { asFlag, asPath } from "../io/shell-words.ts";
import { onCard } from "../play/card-command.ts";
import { headingOf } from "../play/heading.ts";
import { playCommand } from "../play/play-command.ts";
import { curveChart } from "./charts.ts";

const LONGEST_BAR = 20;

/** What the commands that a review prints need to know of its game. */
export interface Whereabouts {
  /** The file or link that it came from, unless it is the history's. */
  readonly source?: string | undefined;
  /** As `playCommand` takes it. */
  readonly rulesPath?: string | undefined;
}

function section(title: string, body: Passage): Passage {
  return body.length > 0 ? [GAP, line(title, "heading"), ...body] : [];
}

const told = ({ fault, answer }: Finding): string => `${fault} ${answer}`;

function nextTime({ nextTime, nothingToMend }: Story): Passage {
  if (!nextTime) return [line(nothingToMend, "good")];
  const { rules, reason, evidence } = nextTime;
  return [
    line("Next time", "heading"),
    ...rules.map((rule) => line(rules.length > 1 ? `- ${rule}` : rule, "good")),
    ...[reason, evidence].flatMap((text) => (text ? line(text) : [])),
  ];
}

function costTable({ costsTitle, costs }: Story): Passage {
  const most = Math.max(...costs.map(({ cost }) => cost));
  const rows = costs.map(({ name, figure, cost }) => [
    name,
    figure,
    "#".repeat(Math.ceil((LONGEST_BAR * cost) / most)),
  ]);
  // One row has nothing to add up.
  if (rows.length < 2) return [];
  const excused = costs.find(({ id }) => id === null);
  return section(costsTitle, [
    table([], "lrl", rows),
    ...(excused ? [line(`${excused.name}: ${excused.note}`, "quiet")] : []),
  ]);
}

function movesByRow({ costs }: Story): Passage {
  return costs
    .filter(({ id }) => id !== null)
    .flatMap(({ name, figure, findings, note }) =>
      section(figure ? `${name}: ${figure}` : name, [
        ...findings.map((finding) => line(`- ${told(finding)}`)),
        ...(note ? [line(note)] : []),
      ]),
    );
}

function luck(turns: Story["turnsOfLuck"]): Passage {
  return turns.map(({ good, text }) =>
    line(`- ${good ? "Good" : "Bad"} luck. ${text}`, good ? "good" : "bad"),
  );
}

function nextSteps(
  match: Match,
  { nextTime, worst }: Story,
  { source, rulesPath }: Whereabouts,
  all: boolean,
): Passage {
  const { edition } = match;
  const play = playCommand(match, rulesPath);
  return [
    nextTime && edition.loadCard && `To practise the rule: ${onCard("puzzle", edition, nextTime.topic)}`,
    worst &&
      source &&
      `To try your mistakes again: ${HINDSIGHT} puzzle ${asFlag("from", source)}${gameFlag(edition)}`,
    play && `To watch the coach: ${HINDSIGHT} ${play} --bot coach`,
    !all &&
      `For more moves, luck and a chart: ${HINDSIGHT} review${source ? ` ${asPath(source)}` : ""}${gameFlag(edition)} --all`,
  ].flatMap((command) => (command ? drawing([command]) : []));
}

/** The lesson, the result and the worst moment. With `all`, the rest too. */
export function reviewReport(
  match: Match,
  story: Story,
  width: number,
  where: Whereabouts,
  all: boolean,
): Passage {
  const { worst, turnsOfLuck, curve } = story;
  const rest = (): Passage => [
    ...movesByRow(story),
    ...section("The biggest turns of luck", luck(turnsOfLuck)),
    ...section("The expected result, as the game went on", [
      curveChart(curve, match.edition.voice.scale, width),
    ]),
  ];
  return [
    ...nextTime(story),
    ...section("The result", [line(story.headline), line(story.grade), line(story.coachsGame)]),
    ...section("The worst moment", worst && !all ? [line(told(worst))] : []),
    ...costTable(story),
    ...(all ? rest() : section("The biggest turn of luck", luck(turnsOfLuck.slice(0, 1)))),
    GAP,
    ...nextSteps(match, story, where, all),
    line(`${headingOf(match)}. ${story.caveat ?? "These figures are exact."}`, "quiet"),
  ];
}
