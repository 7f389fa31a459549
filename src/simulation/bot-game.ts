import type { Edition } from "../engine/edition.ts";
import type { Match } from "../engine/match.ts";
import { BotError } from "./failure.ts";
import type { Job } from "./job.ts";
import { withThreads } from "./modules/thread.ts";
import { type BotSource, isCoach } from "./players.ts";
import { schedule } from "./scheduler.ts";
import { type Setting, settingFor } from "./setting.ts";

/** The game that a simulation would give on a seed, a move at a time. A bot that fails gives a `BotError`. */
export class BotGame {
  readonly match: Match;
  private readonly setting: Setting;
  private readonly source: BotSource;
  private readonly confined: boolean;
  private readonly stop = new AbortController();
  private running: Promise<void> | undefined;
  private deliver = (_move: string): void => {};
  private resume = (): void => {};

  private constructor(setting: Setting, source: BotSource, confined: boolean) {
    this.confined = confined;
    this.match = setting.edition.start(setting.seed);
    this.setting = setting;
    this.source = source;
  }

  /** A bot that is `confined` runs as an entry of a league does. */
  static async of(edition: Edition, source: BotSource, seed: string, confined: boolean): Promise<BotGame> {
    return new BotGame(await settingFor(edition, seed, isCoach(source)), source, confined);
  }

  /** Lets the bot move, and gives the move as saves spell it. */
  move(): Promise<string> {
    return new Promise((resolve, reject) => {
      this.deliver = resolve;
      this.running ??= this.run();
      this.running.catch(reject);
      this.resume();
    });
  }

  /** After the last move, lets the bot read the line that ends the game. */
  async finish(): Promise<void> {
    this.resume();
    await this.running;
  }

  /** Ends the bot, also in the middle of its game. */
  async close(): Promise<void> {
    this.stop.abort();
    await this.running?.catch(() => {});
  }

  private async run(): Promise<void> {
    const { setting, source } = this;
    const job: Job = {
      setting,
      bots: [source],
      games: 1,
      league: this.confined ? { confined: true, files: [] } : undefined,
      signal: this.stop.signal,
      onMove: (move) =>
        new Promise((resolve) => {
          this.resume = resolve;
          this.match.play(move);
          this.deliver(move);
        }),
    };
    const failure = await withThreads(setting, "local", (threads) => schedule(job, threads));
    if (failure) throw new BotError(setting.edition, [source], setting.seed, failure);
  }
}
