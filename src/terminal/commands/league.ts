import { line } from "../../engine/passage.ts";
import { freshSeed } from "../../engine/seeds.ts";
import { grouped, listed } from "../../engine/wording.ts";
import { INTERRUPTED } from "../../node/errors.ts";
import { Progress } from "../../node/io/progress.ts";
import { show, showJson } from "../../node/io/screen.ts";
import { whyNotConfined } from "../../node/programs/confinement.ts";
import { findEntries } from "../../simulation/league/entries.ts";
import { MOST_SCORES, runLeague, type Standing, USUAL_GAMES } from "../../simulation/league/league.ts";
import type { BotSource } from "../../simulation/players.ts";
import { MOST_WORKERS, usualWorkers } from "../../simulation/simulate.ts";
import type { Call, Command } from "../arguments/call.ts";
import { editionFor } from "../arguments/edition-for.ts";
import { FORCE, JSON_REPORT, RULES } from "../arguments/flags.ts";
import { orWrongCall, WrongCall } from "../arguments/wrong-call.ts";
import { type Cell, csvFor } from "../files/csv.ts";
import { outputFor } from "../files/output.ts";
import { stopOnCtrlC } from "../io/interrupt.ts";
import { watchCommand } from "../reports/bot-failure.ts";
import { leagueReport, whyUnranked } from "../reports/league.ts";
import { leaguePage } from "../reports/league-page.ts";
import { confineOrAsk, TRUST } from "../trust.ts";

const MOST_GAMES = 1_000_000;
const MOST_NAMED = 8;

const COLUMNS = [
  "rank",
  "name",
  "meanScore",
  "low",
  "high",
  "beats",
  "failures",
  "forfeit",
  "adjusted",
  "adjustedLow",
  "adjustedHigh",
];

function rowOf(standing: Standing): Cell[] {
  const { rank, name, meanScore, interval, beats, failures, adjusted } = standing;
  const cells = (...figures: number[]): Cell[] => figures.map((figure) => Number(figure.toFixed(6)));
  const withoutLuck = adjusted ? cells(adjusted.meanScore, ...adjusted.interval) : [null, null, null];
  return [
    rank,
    name,
    ...cells(meanScore, ...interval),
    beats,
    failures,
    whyUnranked(standing),
    ...withoutLuck,
  ];
}

async function league(call: Call): Promise<void> {
  const edition = await editionFor(call);
  const { entries, skipped } = orWrongCall(findEntries(edition, call.operands.slice(1), call.all("run")));
  const games = call.number("games", 1, MOST_GAMES) ?? USUAL_GAMES;
  if (games * entries.length > MOST_SCORES)
    throw new WrongCall(
      `A league holds at most ${grouped(MOST_SCORES)} games in all. Ask for fewer --games.`,
    );
  const workers = call.number("workers", 1, MOST_WORKERS) ?? usualWorkers();
  const seed = call.seed ?? freshSeed(Math.random);
  const csv = await csvFor(call, COLUMNS);
  const page = await outputFor(call, "html", "<!doctype html>");
  if (skipped.length > 0) {
    const more = skipped.length > MOST_NAMED ? [`${skipped.length - MOST_NAMED} more`] : [];
    const names = listed([...skipped.slice(0, MOST_NAMED), ...more], "and");
    show([line(`Left out, as not bot files: ${names}.`, "quiet")], process.stderr);
  }
  // Where the system cannot confine, one bot among the built-in ones runs as it does in `simulate`.
  const several = entries.filter(({ kind }) => kind !== "built-in").length > 1 || !whyNotConfined();
  const confined = await confineOrAsk({ trust: call.has("trust"), several });
  const stop = new AbortController();
  const progress = new Progress();
  const result = await runLeague({
    edition,
    entries,
    games,
    seed,
    workers,
    confined,
    signal: stop.signal,
    onStart: () => stopOnCtrlC(stop),
    onProgress: (done, total) => progress.update(done, total),
  }).finally(() => progress.clear());
  const watch = watchCommand(edition, call.text("rules"), confined);
  const watchEntry = (name: string, seed: string): string =>
    watch(entries.find((entry) => entry.name === name) as BotSource, seed);
  // The files come first: a reader such as `head` ends this process once it has seen enough.
  if (result.interrupted) process.exitCode = INTERRUPTED;
  else {
    csv?.write(result.entries.map(rowOf));
    page?.write(leaguePage(result, edition));
  }
  if (call.has("json")) showJson(result);
  else show(leagueReport(result, edition, watchEntry));
}

export const COMMAND: Command = {
  flags: [
    {
      name: "run",
      value: "COMMAND",
      repeats: true,
      summary: "Enter any program that plays over JSON lines.",
    },
    RULES,
    { name: "games", value: "N", summary: "How many games each entry plays (1,000)." },
    { name: "seed", value: "TEXT", summary: "The first seed, from which the rest derive." },
    { name: "workers", value: "N", summary: "How many entries play at a time (one for each core)." },
    JSON_REPORT,
    { name: "csv", value: "FILE", summary: "Write the table for a spreadsheet." },
    { name: "html", value: "FILE", summary: "Write the table and a chart as one web page." },
    FORCE,
    TRUST,
  ],
  notes: [
    "An ENTRY is a built-in bot, a .js, .mjs, .cjs, .ts, .py or .java file, or a folder of such files.",
    "Each entry is confined to its own files. That needs Linux and bubblewrap, and elsewhere you are asked first.",
  ],
  run: league,
};
