import { type Edition, editionTitle } from "../../engine/edition.ts";
import { drawing, GAP, line, type Passage, table } from "../../engine/passage.ts";
import { grouped, quoted } from "../../engine/wording.ts";
import { manualOf } from "../../games/conversations.ts";
import type { Lesson } from "../../simulation/costs.ts";
import type { Estimate } from "../../simulation/interval.ts";
import type { Simulation } from "../../simulation/simulate.ts";
import type { BotReport } from "../../simulation/tally.ts";
import { asArgument, asFlag } from "../io/shell-words.ts";
import { histogram } from "./charts.ts";

function figures({ meanScore, interval: [low, high] }: Estimate, games: number): string {
  const spread = games > 1 ? ` (95% interval ${low.toFixed(3)} to ${high.toFixed(3)})` : "";
  return meanScore.toFixed(3) + spread;
}

function adjustedLine(adjusted: BotReport["adjusted"], games: number): Passage {
  if (adjusted === undefined) return [];
  return [
    line(
      adjusted
        ? `With the luck taken out: ${figures(adjusted, games)}`
        : "These rules have no coach to take the luck out.",
    ),
  ];
}

/** The report shows the worst decision of only the costliest kinds, and of none that is under this share of the whole. */
const KINDS_SHOWN = 3;
const LEAST_SHARE = 0.02;

/** The command that shows a bot's game on a seed. */
type Watch = (seed: string) => string;

function lessonsOf(lessons: readonly Lesson[], edition: Edition, watch: Watch): Passage {
  const { scale } = edition.voice;
  const total = lessons.reduce((sum, { cost }) => sum + cost, 0);
  const mistaken = lessons.flatMap(({ kind, cost, worst: [worst] }) => (worst ? { kind, cost, worst } : []));
  const cases = mistaken
    .filter(({ cost }, index) => index === 0 || cost >= LEAST_SHARE * total)
    .slice(0, KINDS_SHOWN)
    .flatMap(({ kind, worst: { seed, moment, view, prompt, move, better, cost, why } }) => {
      // A bare number means nothing without its question.
      const asked = prompt.max === undefined ? "" : `, asked "${prompt.id}"`;
      return [
        GAP,
        line(`Its worst decision: ${kind}`, "heading"),
        line(
          `${moment}${asked}: ${quoted(move)} cost ${scale.change(cost)}. Better was ${quoted(better)}.`,
          "warning",
        ),
        ...manualOf(edition).status(view),
        line(why),
        drawing([`To watch it: ${watch(seed)}`]),
      ];
    });
  const rows = [...lessons, { kind: "in all", cost: total }].map(({ kind, cost }) => [
    kind,
    scale.change(cost),
  ]);
  return [
    GAP,
    line("What its decisions cost in a game, against best play", "heading"),
    table([], "lr", rows),
    ...(cases.length > 0 ? cases : [line("The coach found no mistake.", "good")]),
  ];
}

function botSection(
  report: BotReport,
  edition: Edition,
  games: number,
  width: number,
  watch: Watch,
): Passage {
  const { scale } = edition.voice;
  const { best, worst } = report;
  if (!best || !worst) return [];
  const verdicts = Object.entries(report.verdicts).map(
    ([verdict, times]) => `${verdict} ${((100 * times) / games).toFixed(1)}%`,
  );
  return [
    GAP,
    line(`${report.bot}: mean score ${figures(report, games)}`, "heading"),
    ...adjustedLine(report.adjusted, games),
    histogram(report.histogram, scale, width),
    ...(verdicts.length > 2 ? [line(`Verdicts: ${verdicts.reverse().join(", ")}.`)] : []),
    line(`Best game: ${scale.score(best.score)}, ${asFlag("seed", best.seed)}`),
    line(`Worst game: ${scale.score(worst.score)}, ${asFlag("seed", worst.seed)}`),
    ...(report.lessons
      ? lessonsOf(report.lessons, edition, watch)
      : [drawing([`To watch it: ${watch(worst.seed)}`])]),
  ];
}

function comparison({ bot, difference }: BotReport, first: string, games: number): Passage {
  if (!difference) return [];
  const lead = difference.adjusted ?? difference;
  const [low, high] = lead.interval;
  const clear = games > 1 && (low > 0 || high < 0);
  const conclusion = clear ? `${low > 0 ? bot : first} is better.` : "These games do not tell them apart.";
  return [
    GAP,
    line(
      `Difference, ${bot} less ${first}${difference.adjusted ? ", with the luck taken out" : ""}: ${figures(lead, games)}. ${conclusion}`,
      "heading",
    ),
  ];
}

export function simulationReport(
  simulation: Simulation,
  edition: Edition,
  width: number,
  watch: (botIndex: number, seed: string) => string,
): Passage {
  const { games, seed, bots, gamesPerSecond, interrupted } = simulation;
  if (games === 0) return [line("Interrupted before any game was finished.", "warning")];
  const speed = gamesPerSecond < 10 ? gamesPerSecond.toFixed(1) : grouped(Math.round(gamesPerSecond));
  return [
    ...(interrupted ? [line("Interrupted. These are the games so far.", "warning")] : []),
    line(
      `${editionTitle(edition)}: ${grouped(games)} ${games === 1 ? "game" : "games"} from seed ${asArgument(seed)}, at ${speed} a second.`,
    ),
    ...(simulation.jdk ? [line(`Java ran on ${simulation.jdk}.`, "quiet")] : []),
    ...bots.flatMap((report, botIndex) =>
      botSection(report, edition, games, width, (seed) => watch(botIndex, seed)),
    ),
    ...bots.flatMap((report) => comparison(report, bots[0]?.bot ?? "", games)),
  ];
}
