import { setImmediate } from "node:timers/promises";
import type { GameEvent } from "../../engine/edition.ts";
import type { Match } from "../../engine/match.ts";
import { nthSeed } from "../../engine/seeds.ts";
import { record } from "../batch.ts";
import { type BotFault, ENDLESS, type Failure, isFault, refusedMove, STOPPED, tookOver } from "../failure.ts";
import type { Job } from "../job.ts";
import { MOST_MOVES } from "../limits.ts";
import { writeLog } from "../log.ts";
import type { Assignment, Played, Runner } from "../runner.ts";
import { Transcript } from "./last-line.ts";
import type { Launch } from "./launch.ts";
import { ENDED_EARLY, NOTES_ARE_MOVES, ProgramProcess } from "./process.ts";

const END_NEEDS_NO_MOVE = "The line that ends a game has a null prompt, and takes no move.";

/** Plays a bot in a process of its own, which is started when it is needed, and again after a crash. */
export class ProgramRunner implements Runner {
  private readonly job: Job;
  private readonly launch: Launch;
  private process: ProgramProcess | null = null;
  /** The line that ended the last game. It goes with the next one, which saves a write. */
  private unsent = "";
  private transcript: Transcript | null = null;
  /** The game that `unsent` ends. It is not at fault twice, so a game that has failed has no `match`. */
  private previous: { botIndex: number; game: number; match: Match | null } | null = null;
  /** For each crash or hang seen after a game's last line, whether that line caused it. Finding out costs a start. */
  private readonly onLastLine = new Map<string, boolean>();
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
      let failed = await this.playGame(match);
      if (failed && "lastLine" in failed) {
        const late = this.failPrevious(failed.lastLine);
        if (late) return { failure: late, moves };
        failed = await this.playGame(match);
      }
      this.previous = { botIndex, game, match: failed ? null : match };
      if (failed) return { failure: { ...(failed as BotFault), botIndex, game, moves: match.moves }, moves };
      record(outcomes, game - from, match);
      if (keepMoves) moves.push(match.moves);
    }
    return { failure: null, moves };
  }

  megabytes(): number {
    return this.process?.megabytes ?? 0;
  }

  async finish(): Promise<Failure | null> {
    const { process: running, transcript, unsent } = this;
    if (!running || !transcript || unsent === "") return null;
    this.process = null;
    const crash = await running.finish(unsent);
    if (!crash) return null;
    if (!(await transcript.crashesAnyway(crash))) return this.failPrevious(crash);
    // It has played every game, and only stumbled over the end of its input.
    if (this.showsLog) writeLog(crash.details.map((text) => `${text.slice(2)}\n`).join(""));
    return null;
  }

  async close(): Promise<void> {
    this.closed = true;
    await this.process?.close(this.unsent);
  }

  private get showsLog(): boolean {
    return !this.job.league || this.job.onMove !== undefined;
  }

  /** Charges a failure on its last line to the previous game. Gives the failure if that ends the job. */
  private failPrevious(failed: BotFault): Failure | null {
    if (!this.previous?.match) return null;
    const { botIndex, game, match } = this.previous;
    const { secondsAMove } = this.job.setting.limits;
    const then = failed.kind === "hang" ? `${tookOver(secondsAMove, "on it")}.` : failed.reason;
    const failure = {
      ...failed,
      reason: `read the last line of the game, and ${then}`,
      details: [...failed.details, END_NEEDS_NO_MOVE],
      botIndex,
      game,
      moves: match.moves,
    };
    return this.job.tolerate?.(failure) ? null : failure;
  }

  private async isOnLastLine(ending: string, failed: BotFault): Promise<boolean> {
    const { kind, reason } = failed;
    if ((kind !== "crash" && kind !== "hang") || reason === ENDED_EARLY || this.closed) return false;
    const verdict = this.onLastLine.get(reason) ?? (await this.transcript?.failsOn(ending, failed)) ?? false;
    this.onLastLine.set(reason, verdict);
    return verdict;
  }

  /** `lastLine` is a failure that belongs to the previous game. This one has then not begun. */
  private async playGame(match: Match): Promise<BotFault | { lastLine: BotFault } | null> {
    const { protocol } = this.launch;
    const running = this.closed ? STOPPED : (this.process ?? (await this.start()));
    if (isFault(running)) return this.restartAfter(running);
    let events: readonly GameEvent[] = [];
    while (match.prompt) {
      if (this.closed) return STOPPED;
      if (match.actions.length >= MOST_MOVES) return this.restartAfter(ENDLESS);
      const ending = this.unsent;
      this.unsent = "";
      const question = protocol.question(match, events);
      const answer = await running.ask(ending + question);
      if (isFault(answer)) {
        if (ending !== "" && (await this.isOnLastLine(ending, answer)))
          return { lastLine: await this.restartAfter(answer) };
        const hints = ending !== "" && answer.kind !== "hang" ? [END_NEEDS_NO_MOVE] : [];
        return this.restartAfter({ ...answer, details: [...answer.details, ...hints] });
      }
      this.transcript?.add(question, match.actions.length === 0, ending);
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
    const running = new ProgramProcess(launch, job.setting.limits, this.showsLog);
    this.process = running;
    this.transcript = new Transcript(launch, job.setting.limits);
    if (protocol.greeting === undefined) return running;
    const answer = await running.ask(protocol.greeting(job.setting.edition));
    const ready = isFault(answer) ? answer : protocol.read(answer);
    if (!isFault(ready)) return running;
    return ready.kind === "machine" ? ready : { ...ready, kind: "start" };
  }

  private async restartAfter(failed: BotFault): Promise<BotFault> {
    await this.process?.close();
    this.process = null;
    this.unsent = "";
    // One bad start is no more than a hang, in a program that has played before.
    return failed.kind === "start" && this.hasAnswered ? { ...failed, kind: "hang" } : failed;
  }
}
