import type { Bot, Edition, Move, Outcome } from "../engine/edition.ts";
import type { Match } from "../engine/match.ts";
import type { Random } from "../engine/random.ts";
import { luckOf, nthSeed } from "../engine/seeds.ts";
import { grouped, messageOf, quoted } from "../engine/wording.ts";

/** Far more than any real game takes. A bot that gets here is going round in circles. */
const MOST_MOVES = 10_000;
const BOT_STREAM = -1;

export interface Player {
  readonly name: string;
  readonly bot: Bot;
}

/** Games `from` up to but not including `to`, counted from 0, and the shared memory for their outcomes. */
export interface Batch {
  readonly from: number;
  readonly to: number;
  /** For each game in turn, one entry for each bot. */
  readonly scores: Int32Array;
  /** Likewise, as places in the edition's list of verdicts. */
  readonly verdicts: Int32Array;
}

export function sharedNumbers(length: number): Int32Array {
  return new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT * length));
}

/** The slots of a pulse, through which another thread can see what a worker is doing even when it is stuck. */
export const PULSE = { moves: 0, game: 1, bot: 2, length: 3 } as const;

export function blame(bot: string, seed: string, deed: string): Error {
  return new Error(`On seed ${seed}, the bot ${bot} ${deed}`);
}

function describe(move: unknown): string {
  if (typeof move === "string" || typeof move === "number") return `made the move ${quoted(String(move))}`;
  if (!(move instanceof Promise))
    return `returned ${move === undefined || move === null ? "nothing" : `a value of type ${typeof move}`}`;
  move.catch(() => {});
  return "returned a promise (a bot cannot be async)";
}

/** Seeded only if it is called, since most bots never do. */
function botsLuck(seed: string): () => number {
  let luck: Random | undefined;
  return () => {
    luck ??= luckOf(seed, BOT_STREAM);
    return luck.fraction();
  };
}

/** Plays one game to its end, through the same `play` that people use. */
function playOut(match: Match, { name, bot }: Player, pulse: Int32Array): void {
  const { seed } = match;
  const random = botsLuck(seed);
  for (let moves = 0; moves < MOST_MOVES; moves++) {
    const { prompt } = match;
    if (!prompt) return;
    pulse[PULSE.moves] = moves;
    let move: Move;
    try {
      move = bot(match.view, prompt, random);
    } catch (error) {
      throw blame(name, seed, `threw: ${messageOf(error)}`);
    }
    const { refusal } = match.play(move);
    if (refusal !== null) throw blame(name, seed, `${describe(move)}, which was refused: ${refusal}`);
  }
  throw blame(name, seed, `never ends the game: it has made ${grouped(MOST_MOVES)} moves.`);
}

/** Fills in a batch's outcomes, and gives the milliseconds that it took. */
export function playBatch(
  edition: Edition,
  players: readonly Player[],
  firstSeed: string,
  { from, to, scores, verdicts }: Batch,
  pulse: Int32Array,
): number {
  const began = performance.now();
  let entry = 0;
  for (let game = from; game < to; game++) {
    const seed = nthSeed(firstSeed, game);
    pulse[PULSE.game] = game;
    for (let index = 0; index < players.length; index++, entry++) {
      pulse[PULSE.bot] = index;
      const match = edition.start(seed);
      playOut(match, players[index] as Player, pulse);
      const { score, verdict } = match.outcome as Outcome;
      scores[entry] = score;
      verdicts[entry] = edition.verdicts.indexOf(verdict);
    }
  }
  return performance.now() - began;
}
