import type { Bot } from "../engine/edition.ts";
import { orThrow } from "../engine/refusal.ts";
import { MOST_GAMES } from "../engine/seeds.ts";
import { findBot } from "../simulation/players.ts";
import { MOST_WORKERS, runSimulation, type Simulation } from "../simulation/simulate.ts";
import { editionFor, type OwnGame } from "./editions.ts";
import type { Matches } from "./games.ts";
import { checkOptions, seedFrom } from "./options.ts";

export interface SimulateOptions<View> {
  /** Built-in names, paths of modules, or functions. With a function among them, all play on this thread. */
  readonly bots: readonly (string | Bot<View>)[];
  readonly rules?: string | object | undefined;
  /** 10,000 unless given. */
  readonly games?: number | undefined;
  readonly seed?: string | number | undefined;
  /** One for each core unless given. */
  readonly workers?: number | undefined;
  /** Also gives each mean with the luck taken out, as `adjusted`. */
  readonly adjust?: boolean | undefined;
  /** Ends the run early, with a report on the games so far. */
  readonly signal?: AbortSignal | undefined;
}

function checkCount(name: string, value: number | undefined, most: number): void {
  if (value !== undefined && !(Number.isInteger(value) && value >= 1 && value <= most)) {
    throw new RangeError(`${name} must be a whole number from 1 to ${most}, not ${value}.`);
  }
}

/** Lets bots play the same seeds. Rejects, with the reason and the seed, when one fails. */
export function simulate<Name extends keyof Matches>(
  game: Name,
  options: SimulateOptions<Matches[Name]["view"]>,
): Promise<Simulation>;
export function simulate<State extends object>(
  game: OwnGame<State>,
  options: Omit<SimulateOptions<State>, "rules">,
): Promise<Simulation>;
export async function simulate(game: unknown, options: SimulateOptions<never>): Promise<Simulation> {
  if (!Array.isArray(options?.bots) || options.bots.length === 0)
    throw new TypeError("bots must list at least one bot.");
  checkOptions("simulate", options, ["bots", "rules", "games", "seed", "workers", "adjust", "signal"]);
  const { games, workers, adjust, signal } = options;
  const edition = editionFor(game, options.rules);
  checkCount("games", games, MOST_GAMES);
  checkCount("workers", workers, MOST_WORKERS);
  const bots = options.bots.map((bot, index) =>
    typeof bot === "function"
      ? { name: bot.name || `bot ${index + 1}`, bot: bot as Bot }
      : orThrow(findBot(edition, String(bot))),
  );
  return runSimulation({ edition, bots, games, workers, adjust, signal, seed: seedFrom(options) });
}
