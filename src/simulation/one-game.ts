import { setImmediate } from "node:timers/promises";
import type { Edition } from "../engine/edition.ts";
import type { Match } from "../engine/match.ts";
import { BotError, type Fault, isFault } from "./failure.ts";
import { prepare } from "./launch.ts";
import { type BotSource, isCoach, isProgram } from "./players.ts";
import { ProgramRunner } from "./program-runner.ts";
import { settingFor } from "./setting.ts";
import { ThreadRunner } from "./thread-runner.ts";

/** The game that a simulation would give on this seed, a move at a time. */
export interface BotGame {
  readonly match: Match;
  /** Lets the bot move, and gives the move as saves spell it. Rejects with a `BotError` if it fails. */
  move(): Promise<string>;
  close(): Promise<void>;
}

export async function startBotGame(edition: Edition, source: BotSource, seed: string): Promise<BotGame> {
  const match = edition.start(seed);
  const errorOf = (failed: Fault): BotError =>
    new BotError(edition, [source], seed, { ...failed, column: 0, game: 0, moves: match.moves });
  const launch = isProgram(source) ? await prepare(source) : null;
  if (isFault(launch)) throw errorOf(launch);
  const setting = await settingFor(edition, seed, isCoach(source));
  const program = launch && new ProgramRunner(setting, launch, { column: 0, showLog: true });
  const runner = program ?? new ThreadRunner(setting, [{ source, column: 0 }]);
  return {
    match,
    async move() {
      const failed = await runner.move(match);
      if (failed) throw errorOf(failed);
      // Its log comes through another pipe than its move, and belongs before it.
      await setImmediate();
      program?.passOnLog();
      return edition.spell(match.actions.at(-1));
    },
    async close() {
      await runner.close();
      launch?.remove?.();
    },
  };
}
