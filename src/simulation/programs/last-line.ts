// The line that ends a game takes no answer, so a crash or a hang on it shows only with the next line, or at the end
// of the input. Which of them the program failed on is found by saying the same things to a new copy of it.
import { type BotFault, isFault } from "../failure.ts";
import type { TimeLimits } from "../limits.ts";
import type { Launch } from "./launch.ts";
import { ProgramProcess } from "./process.ts";

/** Enough for a fault that takes some games to build up, and few enough to say again at once. */
const GAMES_KEPT = 50;

/** What one copy of a program has been asked lately. */
export class Transcript {
  private readonly launch: Launch;
  private readonly limits: TimeLimits;
  private readonly games: string[][] = [];

  constructor(launch: Launch, limits: TimeLimits) {
    this.launch = launch;
    this.limits = limits;
  }

  /** Notes a question that it answered. `ending` went before it, and ended the last game. */
  add(question: string, isFirst: boolean, ending: string): void {
    if (isFirst && this.games.push([ending]) > GAMES_KEPT) this.games.shift();
    this.games.at(-1)?.push(question);
  }

  /** Whether a failure that followed `ending` and the next game's first line comes without that first line too. */
  async failsOn(ending: string, { kind, reason }: BotFault): Promise<boolean> {
    const again = await this.repeat(ending);
    // Some programs never end by themselves, whatever they were sent.
    if (kind === "hang") return again === "stuck" && (await this.repeat("")) !== "stuck";
    return isFault(again) && again.reason === reason;
  }

  /** Whether a crash that followed `ending` and the end of the input comes without `ending` too. */
  async crashesAnyway(crash: BotFault): Promise<boolean> {
    const again = await this.repeat("");
    return again === "unknown" || (isFault(again) && again.reason === crash.reason);
  }

  /** How a new copy fails once it has had the questions, `last`, and the end of its input. */
  private async repeat(last: string): Promise<BotFault | "stuck" | "unknown" | null> {
    const copy = new ProgramProcess(this.launch, this.limits, false);
    for (const [index, [ending = "", ...questions]] of this.games.entries()) {
      for (const [move, question] of questions.entries()) {
        if (!isFault(await copy.ask(index > 0 && move === 0 ? ending + question : question))) continue;
        await copy.close();
        return "unknown";
      }
    }
    const crash = await copy.finish(last, 1000 * this.limits.secondsAMove);
    return copy.wasKilled ? "stuck" : crash;
  }
}
