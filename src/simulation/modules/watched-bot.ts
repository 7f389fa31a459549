import { type Chooser, playWith } from "../../engine/bots.ts";
import type { Bot, GameSetup, Move } from "../../engine/edition.ts";
import type { Match } from "../../engine/match.ts";
import { type BotFault, ENDLESS, refusedMove } from "../failure.ts";
import { MOST_MOVES } from "../limits.ts";
import { HEARTBEAT } from "./heartbeat.ts";
import { faultFrom } from "./import.ts";

/** A bot that is a function, whose every move shows in its thread's heartbeat. */
export class WatchedBot {
  private readonly choose: Chooser;
  private lastMove: Move | undefined;

  constructor(bot: Bot, setup: GameSetup, heartbeat: Int32Array) {
    this.choose = (match, prompt, random) => {
      (heartbeat[HEARTBEAT.moves] as number)++;
      const move = bot(match.view, prompt, random, setup);
      this.lastMove = move;
      return move;
    };
  }

  /** Plays a game to its end, unless the bot fails. */
  play(match: Match): BotFault | null {
    try {
      const refusal = playWith(match, this.choose, MOST_MOVES);
      return refusal === null ? match.prompt && ENDLESS : refusedMove(this.lastMove, refusal);
    } catch (error) {
      return faultFrom(error, "move", "threw");
    }
  }
}
