import type { Edition } from "../engine/edition.ts";
import type { Match } from "../engine/match.ts";
import { BotError, type Fault, isFault, STOPPED } from "./failure.ts";
import { type Launch, prepare } from "./launch.ts";
import { type BotSource, isCoach, isProgram } from "./players.ts";
import { ProgramRunner } from "./program-runner.ts";
import { settingFor } from "./setting.ts";
import { ThreadRunner } from "./thread-runner.ts";

/** The game that a simulation would give on a seed, a move at a time. A bot that fails gives a `BotError`. */
export class BotGame {
  readonly match: Match;
  private readonly source: BotSource;
  private launch: Launch | null = null;
  private runner: ProgramRunner | ThreadRunner | null = null;

  constructor(edition: Edition, source: BotSource, seed: string) {
    this.match = edition.start(seed);
    this.source = source;
  }

  async start(): Promise<void> {
    const { source, match } = this;
    const launch = isProgram(source) ? await prepare(source) : null;
    if (isFault(launch)) throw this.errorOf(launch);
    this.launch = launch;
    const setting = await settingFor(match.edition, match.seed, isCoach(source));
    this.runner = launch
      ? new ProgramRunner(setting, launch, { column: 0, showLog: true })
      : new ThreadRunner(setting, [{ source, column: 0 }]);
  }

  /** Lets the bot move, and gives the move as saves spell it. */
  async move(): Promise<string> {
    const { runner, match } = this;
    const failed = runner ? await runner.move(match) : STOPPED;
    if (failed) throw this.errorOf(failed);
    if (runner instanceof ProgramRunner) await runner.passOnLog();
    return match.edition.spell(match.actions.at(-1));
  }

  async close(): Promise<void> {
    await this.runner?.close();
    this.launch?.remove?.();
  }

  private errorOf(failed: Fault): BotError {
    const { edition, seed, moves } = this.match;
    return new BotError(edition, [this.source], seed, { ...failed, column: 0, game: 0, moves });
  }
}
