import { type Chooser, playOut, playWith } from "../engine/bots.ts";
import type { Bot, Edition, Move, Outcome } from "../engine/edition.ts";
import type { Match } from "../engine/match.ts";
import { nthSeed } from "../engine/seeds.ts";
import { ENDLESS, type Failure, type Fault, MOST_MOVES, refusedMove } from "./failure.ts";
import { faultFrom } from "./modules.ts";

/** Games `from` up to but not including `to`, counted from 0, and the shared memory for their outcomes. */
export interface Batch {
  readonly from: number;
  readonly to: number;
  /** For each game in turn, one entry for each bot. */
  readonly scores: Int32Array;
  /** Likewise, as places in the edition's list of verdicts. */
  readonly verdicts: Int32Array;
  /** When present, each game's moves are wanted too. */
  readonly keepMoves?: boolean;
}

export interface Played {
  readonly milliseconds: number;
  /** In the order of a batch's `scores`, with gaps for the bots that others play. Empty unless they were wanted. */
  readonly moves: string[][];
}

/** Something that plays batches, one after another. */
export interface Runner {
  /** A failure is a value, so that the earliest can be picked. The games before it are filled in. */
  play(batch: Batch): Promise<Played | Failure>;
  /** The memory in use, for a bot that has a process of its own. */
  megabytes?(): number;
  close(): Promise<void>;
}

export function sharedNumbers(length: number): Int32Array {
  return new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT * length));
}

/** Fills in one finished game. */
export function record(
  batch: Batch,
  game: number,
  column: number,
  match: Match,
  moves: Played["moves"],
): void {
  const { from, to, scores, verdicts } = batch;
  const entry = (game - from) * (scores.length / (to - from)) + column;
  const { score, verdict } = match.outcome as Outcome;
  scores[entry] = score;
  verdicts[entry] = match.edition.verdicts.indexOf(verdict);
  if (batch.keepMoves) moves[entry] = match.moves;
}

/**
 * The slots of a pulse, through which another thread can see what a worker is doing even when it is stuck.
 * `writes` is odd while a line of its log is being written.
 */
export const PULSE = { moves: 0, game: 1, column: 2, writes: 3, length: 4 } as const;
/** Stand in a pulse's `game` while a bot is being loaded, and while our own code is at work. */
export const [LOADING, NO_BOT] = [-1, -2];

/** A bot that is a function, on the thread that it runs on. */
export class FunctionBot {
  readonly column: number;
  private readonly watched: Chooser;
  private lastMove: Move | undefined;

  constructor(bot: Bot, column: number, pulse: Int32Array) {
    this.column = column;
    this.watched = (match, prompt, random) => {
      (pulse[PULSE.moves] as number)++;
      const move = bot(match.view, prompt, random);
      this.lastMove = move;
      return move;
    };
  }

  /** Plays until the game ends, or has `most` moves. */
  play(match: Match, most: number): Fault | null {
    try {
      const refusal = playWith(match, this.watched, most);
      return refusal === null ? null : refusedMove(this.lastMove, refusal);
    } catch (error) {
      return faultFrom(error, "move", "threw");
    }
  }
}

type Starter = (game: number) => Match;

function starter(edition: Edition, firstSeed: string): Starter {
  return (game) => edition.start(nthSeed(firstSeed, game));
}

/**
 * Where the loop of moves has only ever met one bot, V8 sometimes copies half of that bot into it, and the run is
 * then a fifth slower. A few moves by another bot keep the two apart.
 */
function warmUp(edition: Edition): void {
  playOut(edition, "warm-up", undefined, 30);
}

export function playBatch(
  edition: Edition,
  bots: readonly FunctionBot[],
  firstSeed: string,
  batch: Batch,
  pulse: Int32Array,
): Played | Failure {
  warmUp(edition);
  const began = performance.now();
  const moves: Played["moves"] = [];
  const starters = bots.map(() => starter(edition, firstSeed));
  for (let game = batch.from; game < batch.to; game++) {
    pulse[PULSE.game] = game;
    for (let index = 0; index < bots.length; index++) {
      const bot = bots[index] as FunctionBot;
      const { column } = bot;
      pulse[PULSE.column] = column;
      const match = (starters[index] as Starter)(game);
      const failed = bot.play(match, MOST_MOVES) ?? (match.prompt && ENDLESS);
      if (failed) return { ...failed, column, game, moves: match.moves };
      record(batch, game, column, match, moves);
    }
  }
  return { milliseconds: performance.now() - began, moves };
}
