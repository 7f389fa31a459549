import { setImmediate } from "node:timers/promises";
import type { Edition, GameEvent, Outcome } from "../engine/edition.ts";
import type { Match } from "../engine/match.ts";
import { nthSeed } from "../engine/seeds.ts";
import { candidates, firstWord } from "../engine/typed-input.ts";
import { jsonLine } from "../node/json-line.ts";
import { type Batch, type Played, type Runner, record } from "./batch.ts";
import { ENDLESS, type Failure, type Fault, MOST_MOVES, refusedMove, STOPPED } from "./failure.ts";
import type { Launch } from "./launch.ts";
import { NOTES_ARE_MOVES, ProgramProcess } from "./program-process.ts";
import type { Setting } from "./setting.ts";

const END_NEEDS_NO_MOVE =
  "The line before this position ended the last game. Its prompt was null, and such a line takes no move.";

/** False for a line that was never meant as a move, after which the real one may still be on its way. */
function looksLikeMove({ commands }: Edition, line: string): boolean {
  return /^[-+\d\s.,]+$/.test(line) || candidates(firstWord(line)[0], commands).length > 0;
}

/** Plays a bot that is a program, over JSON lines. It is started when it is needed, and again after a crash. */
export class ProgramRunner implements Runner {
  private readonly edition: Edition;
  private readonly launch: Launch;
  private readonly seed: string;
  private readonly column: number;
  private readonly showLog: boolean;
  private process: ProgramProcess | null = null;
  /** The line that ended the last game. It goes with the next one, which saves a write. */
  private unsent = "";
  private events: readonly GameEvent[] = [];
  private hasAnswered = false;
  private closed = false;

  constructor({ edition, seed }: Setting, launch: Launch, options: { column: number; showLog: boolean }) {
    this.edition = edition;
    this.launch = launch;
    this.seed = seed;
    this.column = options.column;
    this.showLog = options.showLog;
  }

  async play(batch: Batch): Promise<Played | Failure> {
    const { column } = this;
    const began = performance.now();
    const moves: Played["moves"] = [];
    for (let game = batch.from; game < batch.to; game++) {
      const match = this.edition.start(nthSeed(this.seed, game));
      while (match.prompt) {
        const failed = await this.move(match);
        if (failed) return { ...failed, column, game, moves: match.moves };
      }
      record(batch, game, column, match, moves);
    }
    return { milliseconds: performance.now() - began, moves };
  }

  /** Lets the bot make one move. After a fault the next call must be for another game. */
  async move(match: Match): Promise<Fault | null> {
    if (this.closed) return STOPPED;
    if (match.actions.length >= MOST_MOVES) return this.restartAfter(ENDLESS);
    if (match.actions.length === 0) this.events = [];
    const afterEnd = this.unsent !== "";
    this.process ??= new ProgramProcess(this.launch, this.showLog);
    const asked = this.process.ask(this.unsent + this.lineFor(match));
    this.unsent = "";
    const answer = await asked;
    if (typeof answer !== "string") {
      const hints = afterEnd && answer.kind !== "hang" ? [END_NEEDS_NO_MOVE] : [];
      return this.restartAfter({ ...answer, details: [...answer.details, ...hints] });
    }
    this.hasAnswered = true;
    const { refusal, events } = match.play(answer);
    this.events = events;
    if (refusal === null) {
      if (!match.prompt) this.unsent = this.lineFor(match);
      return null;
    }
    const refused = refusedMove(answer, refusal);
    if (!looksLikeMove(this.edition, answer))
      return this.restartAfter({ ...refused, details: [NOTES_ARE_MOVES] });
    this.unsent = this.lineFor(match, refusal);
    return refused;
  }

  megabytes(): number {
    return this.process?.megabytes ?? 0;
  }

  /** Shows the log up to the last move. It comes through another pipe, which may be read a moment later. */
  async passOnLog(): Promise<void> {
    await setImmediate();
    this.process?.passOnLog();
  }

  async close(): Promise<void> {
    this.closed = true;
    await this.process?.close(this.unsent);
  }

  /** A line of `play --json`, without the seed. A refusal ends the game, as lost. */
  private lineFor(match: Match, refusal?: string): string {
    const line = jsonLine(match, this.events, refusal);
    line.seed = undefined;
    if (refusal === undefined) return `${JSON.stringify(line)}\n`;
    const outcome: Outcome = { verdict: this.edition.verdicts[0] ?? "", score: 0 };
    return `${JSON.stringify({ ...line, prompt: null, legal: undefined, outcome })}\n`;
  }

  private async restartAfter(failed: Fault): Promise<Fault> {
    await this.process?.close();
    this.process = null;
    this.unsent = "";
    // One silent start is no more than a hang, in a program that has played before.
    return failed.kind === "start" && this.hasAnswered ? { ...failed, kind: "hang" } : failed;
  }
}
