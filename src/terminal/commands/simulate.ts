import { freshSeed, MOST_GAMES, nthSeed } from "../../engine/seeds.ts";
import { listed } from "../../engine/wording.ts";
import { botNames, findBot } from "../../simulation/players.ts";
import { MOST_WORKERS, runSimulation } from "../../simulation/simulate.ts";
import type { Call } from "../call.ts";
import { INTERRUPTED, orWrongCall, WrongCall } from "../failure.ts";
import { ANY_TEXT, CsvFile } from "../files/csv.ts";
import { Progress } from "../io/progress.ts";
import { lookOf, show, showJson } from "../io/screen.ts";
import { simulationReport } from "../simulation-report.ts";
import { editionFor } from "./play.ts";

const COLUMNS = { seed: /./s, bot: ANY_TEXT, verdict: /^[a-z ]+$/, score: /^-?\d+$/ };

/** The first Ctrl-C asks for the report so far. A second ends the process at once. */
function stopOnCtrlC(): AbortSignal {
  const stop = new AbortController();
  process.removeAllListeners("SIGINT").on("SIGINT", () => {
    // npm passes on the Ctrl-C that the terminal has already sent, so one press can arrive twice.
    if (!stop.signal.aborted)
      setTimeout(() => process.on("SIGINT", () => process.exit(INTERRUPTED)), 500).unref();
    stop.abort();
  });
  return stop.signal;
}

export async function simulate(call: Call): Promise<void> {
  const edition = editionFor(call);
  const bots = call.all("bot").map((typed) => orWrongCall(findBot(edition, typed)));
  if (bots.length === 0)
    throw new WrongCall(
      `Name a bot with --bot: ${listed([...botNames(edition), "a JavaScript file"], "or")}.`,
    );
  const games = call.number("games", 1, MOST_GAMES);
  const workers = call.number("workers", 1, MOST_WORKERS);
  const seed = call.text("seed") ?? freshSeed(Math.random);
  const path = call.text("csv");
  const csv = path === undefined ? null : new CsvFile(path, COLUMNS);
  const progress = new Progress();
  const simulation = await runSimulation({
    edition,
    bots,
    games,
    seed,
    workers,
    signal: stopOnCtrlC(),
    onBatch(batch, total) {
      csv?.write(
        Array.from(batch.scores, (score, at) => [
          nthSeed(seed, batch.from + Math.floor(at / bots.length)),
          bots[at % bots.length]?.name ?? "",
          edition.verdicts[batch.verdicts[at] ?? 0] ?? "",
          score,
        ]),
      );
      progress.update(batch.to, total);
    },
  }).finally(() => {
    progress.clear();
    csv?.close();
  });
  if (call.has("json")) showJson(simulation);
  else show(simulationReport(simulation, edition, lookOf(process.stdout).width));
  if (simulation.interrupted) process.exitCode = INTERRUPTED;
}
