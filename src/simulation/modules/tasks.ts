// What a thread does for the scheduler: it plays bots that are functions, and measures games.
import { loadCoach } from "../../coach/coaches.ts";
import type { Bot } from "../../engine/edition.ts";
import { orThrow } from "../../engine/refusal.ts";
import { replay } from "../../engine/replay.ts";
import { nthSeed } from "../../engine/seeds.ts";
import { record } from "../batch.ts";
import { setupOf } from "../bot-setup.ts";
import { type BotFault, isFault } from "../failure.ts";
import { MEASURES, type Measured, type MeasureName } from "../measures.ts";
import { type BotSource, builtInBot, type FunctionBot } from "../players.ts";
import type { Assignment, Played } from "../runner.ts";
import { type Setting, tablesOf } from "../setting.ts";
import { HEARTBEAT, LOADING, NO_BOT } from "./heartbeat.ts";
import { importBot } from "./import.ts";
import { WatchedBot } from "./watched-bot.ts";

export type Task =
  | { readonly bot: BotSource | FunctionBot; readonly assignment: Assignment }
  | {
      readonly measures: readonly MeasureName[];
      readonly from: number;
      /** The moves of game `from`, and of each after it. */
      readonly games: readonly (readonly string[])[];
    };

export interface Measurements {
  readonly measured: Measured[];
  readonly milliseconds: number;
}

type ThreadSetting = Pick<Setting, "edition" | "seed" | "table">;

export class Tasks {
  private readonly setting: ThreadSetting;
  private readonly heartbeat: Int32Array;
  private readonly loaded = new Map<unknown, WatchedBot | BotFault>();

  constructor(setting: ThreadSetting, heartbeat: Int32Array) {
    this.setting = setting;
    this.heartbeat = heartbeat;
  }

  async run(task: Task): Promise<Played | Measurements> {
    if ("measures" in task) return this.measure(task.measures, task.from, task.games);
    const { botIndex, from } = task.assignment;
    this.heartbeat[HEARTBEAT.botIndex] = botIndex;
    const bot = await this.load(task.bot);
    if (isFault(bot)) return { failure: { ...bot, botIndex, game: from, moves: null }, moves: [] };
    return this.play(bot, task.assignment);
  }

  private async load(source: BotSource | FunctionBot): Promise<WatchedBot | BotFault> {
    const { setting, loaded, heartbeat } = this;
    const key = "bot" in source ? source.bot : `${source.kind} ${source.target}`;
    const known = loaded.get(key);
    if (known) return known;
    const bot = "bot" in source ? source.bot : await this.functionOf(source);
    const watched = isFault(bot) ? bot : new WatchedBot(bot, setupOf(setting.edition), heartbeat);
    loaded.set(key, watched);
    return watched;
  }

  private functionOf({ kind, target }: BotSource): Promise<Bot | BotFault> {
    const { setting, heartbeat } = this;
    heartbeat[HEARTBEAT.game] = kind === "module" ? LOADING : NO_BOT;
    return kind === "module" ? importBot(target) : builtInBot(setting.edition, target, tablesOf(setting));
  }

  private play(bot: WatchedBot, { botIndex, from, to, outcomes, keepMoves }: Assignment): Played {
    const { edition, seed } = this.setting;
    const moves: string[][] = [];
    for (let game = from; game < to; game++) {
      this.heartbeat[HEARTBEAT.game] = game;
      const match = edition.start(nthSeed(seed, game));
      const failed = bot.play(match);
      if (failed) return { failure: { ...failed, botIndex, game, moves: match.moves }, moves };
      record(outcomes, game - from, match);
      if (keepMoves) moves.push(match.moves);
    }
    return { failure: null, moves };
  }

  private async measure(
    names: readonly MeasureName[],
    from: number,
    games: readonly (readonly string[])[],
  ): Promise<Measurements> {
    const { setting } = this;
    const { edition, seed } = setting;
    this.heartbeat[HEARTBEAT.game] = NO_BOT;
    const coach = await loadCoach(edition, tablesOf(setting));
    const began = performance.now();
    const measured = games.map((moves, index): Measured => {
      const match = orThrow(replay(edition, nthSeed(seed, from + index), moves));
      return Object.fromEntries(names.map((name) => [name, MEASURES[name](match, coach)]));
    });
    return { measured, milliseconds: performance.now() - began };
  }
}
