import type { Edition } from "../../engine/edition.ts";
import { freshSeed, MOST_GAMES, nthSeed } from "../../engine/seeds.ts";
import { listed } from "../../engine/wording.ts";
import { INTERRUPTED } from "../../node/errors.ts";
import { Progress } from "../../node/io/progress.ts";
import { lookOf, show, showJson } from "../../node/io/screen.ts";
import type { Batch } from "../../simulation/batch.ts";
import { BotError } from "../../simulation/failure.ts";
import { type BotSource, botNames, commandBot, findBot } from "../../simulation/players.ts";
import { MOST_WORKERS, runSimulation } from "../../simulation/simulate.ts";
import type { Call, Command } from "../arguments/call.ts";
import { editionFor } from "../arguments/edition-for.ts";
import { FORCE, JSON_REPORT, RULES } from "../arguments/flags.ts";
import { orWrongCall, WrongCall } from "../arguments/wrong-call.ts";
import { type Cell, csvFor } from "../files/csv.ts";
import { stopOnCtrlC } from "../io/interrupt.ts";
import { reportFailure, watchCommand } from "../reports/bot-failure.ts";
import { simulationReport } from "../reports/simulation.ts";

const COLUMNS = ["seed", "bot", "verdict", "score"];

function rowsOf(
  { from, to, outcomes, measured }: Batch,
  edition: Edition,
  bots: readonly BotSource[],
  seed: string,
  withLuck: boolean,
): Cell[][] {
  return Array.from({ length: to - from }, (_, index) =>
    outcomes.map(({ scores, verdicts }, botIndex) => [
      nthSeed(seed, from + index),
      bots[botIndex]?.name ?? null,
      edition.verdicts[verdicts[index] ?? 0] ?? null,
      scores[index] ?? null,
      ...(withLuck ? [measured[botIndex]?.[index]?.luck ?? null] : []),
    ]),
  ).flat();
}

async function simulate(call: Call): Promise<void> {
  const edition = await editionFor(call);
  const bots = call
    .inOrder("bot", "run")
    .map(({ flag, value }) => orWrongCall(flag === "bot" ? findBot(edition, value) : commandBot(value)));
  if (bots.length === 0)
    throw new WrongCall(
      `Name a bot with --bot: ${listed([...botNames(edition), "a file"], "or")}. Or give a command to --run.`,
    );
  const games = call.number("games", 1, MOST_GAMES);
  const workers = call.number("workers", 1, MOST_WORKERS);
  const seed = call.seed ?? freshSeed(Math.random);
  const adjust = call.has("adjust");
  const csv = await csvFor(call, adjust ? [...COLUMNS, "luck"] : COLUMNS);
  const watch = watchCommand(edition, call.text("rules"));
  const stop = new AbortController();
  const progress = new Progress();
  try {
    const simulation = await runSimulation({
      edition,
      bots,
      games,
      seed,
      workers,
      review: call.has("review"),
      adjust,
      signal: stop.signal,
      onStart: () => stopOnCtrlC(stop),
      onBatch(batch, total) {
        csv?.add(rowsOf(batch, edition, bots, seed, adjust));
        progress.update(batch.to, total);
      },
    }).finally(() => progress.clear());
    csv?.finish(simulation.interrupted ? "partial" : "whole");
    const watchBot = (botIndex: number, seed: string): string => watch(bots[botIndex] as BotSource, seed);
    if (call.has("json")) showJson(simulation);
    else show(simulationReport(simulation, edition, lookOf(process.stdout).width, watchBot));
    if (simulation.interrupted) process.exitCode = INTERRUPTED;
  } catch (error) {
    csv?.finish("partial");
    if (!(error instanceof BotError)) throw error;
    reportFailure(error, watch);
  }
}

export const COMMAND: Command = {
  flags: [
    {
      name: "bot",
      value: "NAME|FILE",
      repeats: true,
      gathers: true,
      summary: "A built-in bot, or a .js, .mjs, .cjs, .ts, .py or .java file. Repeat it to compare bots.",
    },
    { name: "run", value: "COMMAND", repeats: true, summary: "Any program that plays over JSON lines." },
    RULES,
    { name: "games", value: "N", summary: "How many games each bot plays (10,000, or 200 with --review)." },
    { name: "seed", value: "TEXT", summary: "The first seed, from which the rest derive." },
    { name: "review", summary: "Say what each kind of decision costs, with the worst cases." },
    { name: "adjust", summary: "Also give each mean with the luck taken out, which needs fewer games." },
    { name: "workers", value: "N", summary: "How many games are played at a time (one for each core)." },
    JSON_REPORT,
    { name: "csv", value: "FILE", summary: "Write a row for each game." },
    FORCE,
  ],
  notes: ["A bot runs with your own rights, so run only bots that you trust."],
  run: simulate,
};
