// A worker thread: it plays the bots that are functions, and reviews games. thread-runner.ts is its other end.
import { parentPort, workerData } from "node:worker_threads";
import { loadCoach } from "../coach/coaches.ts";
import { botsLuck } from "../engine/bots.ts";
import type { Bot } from "../engine/edition.ts";
import type { Match } from "../engine/match.ts";
import { orThrow } from "../engine/refusal.ts";
import { replay } from "../engine/replay.ts";
import { findRules } from "../games/catalog.ts";
import { FunctionBot, NO_BOT, PULSE, playBatch } from "./batch.ts";
import { costsOf } from "./costs.ts";
import { type Failure, isFault } from "./failure.ts";
import { writeLog } from "./log.ts";
import { loadBot } from "./players.ts";
import { tablesOf } from "./setting.ts";
import type { Reply, Request, WorkerSetup } from "./thread-runner.ts";

const { game, rules, seed, table, bots: sources, pulse }: WorkerSetup = workerData;
// A bot could import `workerData` too.
for (const name of Object.keys(workerData)) delete workerData[name];
const edition = orThrow(findRules(game, rules));
const tables = tablesOf({ table });

// All that a bot prints goes to standard error, so that it cannot spoil a report.
for (const stream of [process.stdout, process.stderr]) {
  stream.write = (text: string | Uint8Array, ...rest: unknown[]): boolean => {
    Atomics.add(pulse, PULSE.writes, 1);
    writeLog(text);
    Atomics.add(pulse, PULSE.writes, 1);
    const done = rest.at(-1);
    if (typeof done === "function") done();
    return true;
  };
}

const loaded: { bot: Bot; column: number }[] = [];
let unloadable: Failure | null = null;
for (const { source, column } of sources) {
  pulse[PULSE.column] = column;
  const bot = await loadBot(edition, source, tables);
  if (isFault(bot)) {
    unloadable = { ...bot, column, game: 0, moves: null };
    break;
  }
  loaded.push({ bot, column });
}
const bots = loaded.map(({ bot, column }) => new FunctionBot(bot, column, pulse));

/** The one game that is played a move at a time. */
let watched: { match: Match; player: FunctionBot } | undefined;

function nextMove(): Reply["move"] | Failure {
  pulse[PULSE.game] = 0;
  if (!watched) {
    const [{ bot }] = loaded as [{ bot: Bot; column: number }];
    const random = botsLuck(seed);
    const player = new FunctionBot((view, prompt) => bot(view, prompt, random), 0, pulse);
    watched = { match: edition.start(seed), player };
  }
  const { match, player } = watched;
  const failed = player.play(match, match.actions.length + 1);
  return failed ? { ...failed, column: 0, game: 0, moves: match.moves } : edition.spell(match.actions.at(-1));
}

async function answer(request: Request): Promise<Reply[keyof Reply] | Failure> {
  if (unloadable) return unloadable;
  if (request.task === "play") return playBatch(edition, bots, seed, request.batch, pulse);
  if (request.task === "move") return nextMove();
  pulse[PULSE.game] = NO_BOT;
  const coach = await loadCoach(edition, tables);
  return request.games.map(({ seed, moves }) => costsOf(orThrow(replay(edition, seed, moves)), coach));
}

// Replies must keep the order of the requests.
let queue = Promise.resolve();
parentPort?.on("message", (request: Request) => {
  queue = queue.then(async () => parentPort?.postMessage(await answer(request)));
});
