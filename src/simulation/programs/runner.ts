import { setImmediate } from "node:timers/promises";
import type { GameEvent } from "../../engine/edition.ts";
import type { Match } from "../../engine/match.ts";
import { nthSeed } from "../../engine/seeds.ts";
import { record } from "../batch.ts";
import { type BotFault, ENDLESS, isFault, refusedMove, STOPPED } from "../failure.ts";
import type { Job } from "../job.ts";
import { MOST_MOVES } from "../limits.ts";
import type { Assignment, Played, Runner } from "../runner.ts";
import type { Launch } from "./launch.ts";
import { NOTES_ARE_MOVES, ProgramProcess } from "./process.ts";

const END_NEEDS_NO_MOVE =
  "The line before this position ended the last game. Its prompt was null, and such a line takes no move.";

/** Plays a bot in a process of its own, which is started when it is needed, and again after a crash. */
export class ProgramRunner implements Runner {
  private readonly job: Job;
  private readonly launch: Launch;
  private process: ProgramProcess | null = null;
  /** The line that ended the last game. It goes with the next one, which saves a write. */
  private unsent = "";
  private hasAnswered = false;
  private closed = false;

  constructor(job: Job, launch: Launch) {
    this.job = job;
    this.launch = launch;
  }

  async play({ botIndex, from, to, outcomes, keepMoves }: Assignment): Promise<Played> {
    const { edition, seed } = this.job.setting;
    const moves: string[][] = [];
    for (let game = from; game < to; game++) {
      const match = edition.start(nthSeed(seed, game));
      const failed = await this.playGame(match);
      if (failed) return { failure: { ...failed, botIndex, game, moves: match.moves }, moves };
      record(outcomes, game - from, match);
      if (keepMoves) moves.push(match.moves);
    }
    return { failure: null, moves };
  }

  megabytes(): number {
    return this.process?.megabytes ?? 0;
  }

  async close(): Promise<void> {
    this.closed = true;
    await this.process?.close(this.unsent);
  }

  private async playGame(match: Match): Promise<BotFault | null> {
    const { protocol } = this.launch;
    const running = this.closed ? STOPPED : (this.process ?? (await this.start()));
    if (isFault(running)) return this.restartAfter(running);
    let events: readonly GameEvent[] = [];
    while (match.prompt) {
      if (this.closed) return STOPPED;
      if (match.actions.length >= MOST_MOVES) return this.restartAfter(ENDLESS);
      const ending = this.unsent;
      this.unsent = "";
      const answer = await running.ask(ending + protocol.question(match, events));
      if (isFault(answer)) {
        const hints = ending !== "" && answer.kind !== "hang" ? [END_NEEDS_NO_MOVE] : [];
        return this.restartAfter({ ...answer, details: [...answer.details, ...hints] });
      }
      this.hasAnswered = true;
      const move = protocol.read(answer);
      if (isFault(move)) return move.kind === "move" ? move : this.restartAfter(move);
      const turn = match.play(move);
      events = turn.events;
      if (turn.refusal !== null) {
        const refused = refusedMove(move, turn.refusal);
        if (!protocol.meantAsMove(match, answer))
          return this.restartAfter({ ...refused, details: [NOTES_ARE_MOVES] });
        this.unsent = protocol.ending(match, events, turn.refusal);
        return refused;
      }
      if (!match.prompt) this.unsent = protocol.ending(match, events);
      if (this.job.onMove) {
        // The log comes through another pipe, which may be read a moment after the move.
        await setImmediate();
        running.passOnLog();
        await this.job.onMove(match.edition.spell(match.actions.at(-1)));
      }
    }
    return null;
  }

  private async start(): Promise<ProgramProcess | BotFault> {
    const { job, launch } = this;
    const { protocol } = launch;
    const running = new ProgramProcess(launch, job.setting.limits, !job.quiet);
    this.process = running;
    if (protocol.greeting === undefined) return running;
    const answer = await running.ask(protocol.greeting);
    const ready = isFault(answer) ? answer : protocol.read(answer);
    return isFault(ready) ? { ...ready, kind: "start" } : running;
  }

  private async restartAfter(failed: BotFault): Promise<BotFault> {
    await this.process?.close();
    this.process = null;
    this.unsent = "";
    // One bad start is no more than a hang, in a program that has played before.
    return failed.kind === "start" && this.hasAnswered ? { ...failed, kind: "hang" } : failed;
  }
}
