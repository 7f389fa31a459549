import { localDate } from "../../engine/daily.ts";
import { type Edition, editionTitle } from "../../engine/edition.ts";
import { drawing, GAP, line, type Passage, table } from "../../engine/passage.ts";
import { grouped } from "../../engine/wording.ts";
import { EDITIONS } from "../../games/index.ts";
import { showsSkill } from "../../history/costs.ts";
import {
  cardTable,
  costChart,
  type Progress,
  progressOf,
  tellProgress,
  tellStreak,
} from "../../history/progress.ts";
import { shareLines } from "../../history/share.ts";
import { editionsIn, resultsUnder, type Stats, statsOf } from "../../history/stats.ts";
import { lookOf, show, showJson } from "../../node/io/screen.ts";
import { readTable } from "../../node/tables.ts";
import type { Call, Command } from "../arguments/call.ts";
import { GAME_FILE, JSON_REPORT } from "../arguments/flags.ts";
import { HINDSIGHT } from "../arguments/usage.ts";
import { filesIn, isOfGameFile } from "../files/history.ts";
import { gradeSome, openCosts } from "../files/progress.ts";
import { allResults, matchOf } from "../files/results.ts";
import { onCard } from "../play/card-command.ts";
import { histogram } from "../reports/charts.ts";
import { drawCostChart } from "../reports/cost-chart.ts";

interface Row {
  readonly edition: Edition;
  readonly stats: Stats;
  readonly progress: Progress;
  /** The lines to share of today's challenge, if it is finished. */
  readonly shared: readonly string[];
}

async function gather(gradeAll: boolean): Promise<Row[]> {
  const results = allResults();
  const today = localDate(new Date());
  const costs = await openCosts(gradeAll ? readTable : undefined);
  costs.keepOnly(results);
  const rows: Row[] = [];
  for (const edition of editionsIn(results, EDITIONS, (result) => matchOf(result)?.edition)) {
    const own = resultsUnder(edition, results);
    const daily = own.find(({ daily, practice, score }) => daily === today && !practice && score !== null);
    const wanted = own.filter((result) => showsSkill(result) || result === daily);
    await (gradeAll ? costs.grade(wanted) : gradeSome(costs, wanted));
    const match = daily && matchOf(daily);
    rows.push({
      edition,
      stats: statsOf(edition, own, Date),
      progress: progressOf(edition, own, (result) => costs.of(result), await edition.loadCard?.()),
      shared: match ? shareLines(match, costs.of(daily)) : [],
    });
  }
  await costs.save();
  return rows;
}

function counts({ played, assisted, unfinished, practice }: Stats): string {
  return [
    `Played ${grouped(played)}`,
    assisted > 0 ? ` (${grouped(assisted)} assisted)` : "",
    unfinished > 0 ? `, with ${grouped(unfinished)} unfinished` : "",
    practice > 0 ? `, and ${grouped(practice)} more as practice` : "",
    ".",
  ].join("");
}

function cardLines(edition: Edition, progress: Progress): Passage {
  const { head, rows } = cardTable(edition, progress);
  const { weakest } = progress;
  return [
    ...(rows.length > 0 ? [table(head, "lrrr", rows)] : []),
    ...(weakest ? [drawing([`To practise it: ${onCard("learn", edition, weakest.id)}`])] : []),
  ];
}

function describe({ edition, stats, progress, shared }: Row): Passage {
  const { scale } = edition.voice;
  const { width } = lookOf(process.stdout);
  const { best, bestUnassisted, meanScore } = stats;
  const heading = [line(editionTitle(edition), "heading"), line(counts(stats))];
  if (best === null || meanScore === null) return heading;
  const unaided = bestUnassisted === null ? "" : `; without hints, ${scale.score(bestUnassisted)}`;
  const chart = costChart(edition, progress);
  return [
    ...heading,
    line(
      `Best: ${scale.score(best)}${best === bestUnassisted ? "" : ` (assisted${unaided})`}. Average: ${scale.level(meanScore)}.`,
    ),
    line(tellStreak(stats)),
    histogram(stats.histogram, scale, width),
    ...tellProgress(edition, progress).map((text) => line(text)),
    ...cardLines(edition, progress),
    ...(chart ? drawCostChart(chart, scale, width) : []),
    ...(shared.length > 0 ? [line("To share:", "quiet"), drawing(shared)] : []),
  ];
}

function showRows(rows: readonly Row[]): void {
  if (rows.length === 0) {
    show([line("No finished games yet. Games played on a terminal are counted here.")]);
    return;
  }
  const notes = [
    rows.some(({ progress }) => progress.weakest ?? (progress.card.length === 0 && progress.habit)) &&
      `To work on your own mistakes: ${HINDSIGHT} puzzle`,
    rows.some(({ progress }) => progress.ungraded > 0) &&
      `To grade the rest now: ${HINDSIGHT} stats --grade-all`,
  ].flatMap((note) => (note ? line(note, "quiet") : []));
  show([
    ...rows.flatMap((row) => [GAP, ...describe(row)]).slice(1),
    ...(notes.length > 0 ? [GAP, ...notes] : []),
  ]);
}

export async function showStats(): Promise<void> {
  showRows(await gather(false));
}

async function stats(call: Call): Promise<void> {
  const rows = await gather(call.has("grade-all"));
  if (!call.has("json")) {
    showRows(rows);
    if (!call.has("game") && filesIn("finished").some(({ name }) => isOfGameFile(name)))
      show([line("To count a game of your own, name its file with --game FILE.", "quiet")]);
    return;
  }
  const finished = rows.filter(({ stats }) => stats.played + stats.practice > 0);
  showJson({
    stats: finished.map(
      ({ edition: { rulesFile }, stats, progress: { meanCost, habit, card, ungraded } }) => ({
        ...stats,
        rulesFile,
        meanCost,
        habit,
        card: card.map(({ id, kept, broken, cost }) => ({ id, kept, broken, cost })),
        ungraded,
      }),
    ),
  });
}

export const COMMAND: Command = {
  flags: [
    JSON_REPORT,
    { name: "grade-all", summary: "Grade every game now, however long it takes." },
    GAME_FILE,
  ],
  run: stats,
};
