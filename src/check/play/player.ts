import { acresSeededBy, acresWorkedBy, seedFor } from "../../games/hammurabi/formulas.ts";
import { BOUNDS } from "../bounds.ts";
import { type City, OPENING, RULES, type Topic } from "../brief.ts";
import type { Called } from "../calls/calls.ts";
import type { Cast } from "../calls/required.ts";
import type { Calculation } from "../verdict.ts";
import type { GameConsole, Seeds, Turn } from "./consoles.ts";
import { Dialogue } from "./dialogue.ts";
import { Game } from "./game.ts";
import { cityIn, type Gauges, gaugesFor } from "./gauges.ts";
import { type Answers, calculationsIn, type Year } from "./year.ts";

/** The luck that a year should have. It is granted where the method behind it could be called by itself. */
export interface Wish {
  readonly plague?: boolean;
  readonly rats?: boolean;
  readonly price?: number;
  readonly bestYield?: boolean;
}

/** No more games can be played. The message says why. */
export class PlayStopped extends Error {}

export const NOTHING: Answers = { buy: 0, sell: 0, feed: 0, plant: 0 };

/** The city once these answers are carried out. */
export function cityAfter(city: City, { buy, sell, feed, plant }: Answers): City {
  return {
    ...city,
    acres: city.acres + buy - sell,
    grain: city.grain + (sell - buy) * city.price - feed - seedFor(RULES, plant),
  };
}

export function largestAnswer(topic: Topic, { people, grain, acres, price }: City): number {
  const plant = Math.min(acres, acresWorkedBy(RULES, people), acresSeededBy(RULES, grain));
  return { buy: Math.floor(grain / price), sell: acres, feed: grain, plant }[topic];
}

/** Plays as many games of one solution as the checks need. */
export class Player {
  readonly dialogue = new Dialogue();
  /** The games in which every answer was meant to be possible. */
  readonly games: Game[] = [];
  readonly cast: Cast;
  readonly called: ReadonlyMap<Calculation, Called>;
  readonly watched: boolean;
  gauges: Gauges = {};
  private readonly console: GameConsole;
  private readonly began = performance.now();
  private latest: Game | undefined;
  private timeouts = 0;
  private wishes = 0;

  constructor(console: GameConsole, cast: Cast, called: ReadonlyMap<Calculation, Called>) {
    this.console = console;
    this.cast = cast;
    this.called = called;
    this.watched = console.watched;
  }

  /** A game is followed only as far as its calculations confirm what its prompts say of where each year ends. */
  get years(): Year[] {
    const games = this.games.map(({ years }) => years.filter(({ end }) => end !== "open"));
    const counts = games
      .flat()
      .filter(({ end }) => end === "next")
      .map(calculationsIn)
      .sort();
    const usual = counts[counts.length >> 1] ?? 0;
    const isShort = (year: Year): boolean => year.end === "next" && calculationsIn(year) < usual / 2;
    return games.flatMap((years) => (years.some(isShort) ? years.slice(0, years.findIndex(isShort)) : years));
  }

  findGauges(): void {
    this.gauges = gaugesFor(this.years);
  }

  /** The city as a year began. A first report need not show it. */
  before({ before, number }: Year): Partial<City> {
    return { ...(number === 1 && OPENING), ...cityIn(before, this.gauges) };
  }

  after({ after }: Year): Partial<City> {
    return cityIn(after, this.gauges);
  }

  /** Seeds that grant a wish. Each call moves on to another yield, price and share for the rats. */
  luck({ plague = false, rats = false, price, bestYield }: Wish = {}): Seeds {
    const turn = ++this.wishes;
    const seed = (id: Calculation, wanted: (result: number) => boolean, step: number): number => {
      const results = [...(this.called.get(id)?.seeds ?? [])].filter(([result]) => wanted(result));
      return results[(turn * step) % results.length]?.[1] ?? 1000 * turn + step;
    };
    return {
      rest: 1000 * turn,
      plagueDeaths: seed("plagueDeaths", (dead) => dead > 0 === plague, 17),
      harvest: seed(
        "harvest",
        (harvest) => !bestYield || harvest === Math.max(...(this.called.get("harvest")?.seeds?.keys() ?? [])),
        1,
      ),
      grainEatenByRats: seed("grainEatenByRats", (eaten) => eaten > 0 === rats, 13),
      newCostOfLand: seed("newCostOfLand", (cost) => cost === (price ?? cost), 11),
    };
  }

  /** Any luck that is drawn before the first question is bad, so that it shows. */
  async newGame(
    kept = true,
    seeds: Seeds = this.luck({ plague: true, rats: true, price: 22 }),
  ): Promise<Game> {
    if (this.latest?.turn.trouble?.timedOut && ++this.timeouts >= 2)
      throw new PlayStopped("The game hangs. Mend that first.");
    if (performance.now() - this.began > 1000 * BOUNDS.playSeconds)
      throw new PlayStopped(`Play was stopped after ${BOUNDS.playSeconds} seconds. Take out any pauses.`);
    const game = new Game(this.console, this.dialogue, seeds);
    this.latest = game;
    await game.start();
    if (kept) this.games.push(game);
    return game;
  }

  async playYear(game: Game, answers: Partial<Answers>, wish: Wish = {}): Promise<Year> {
    const { year } = game;
    game.seeds = this.luck(wish);
    await game.play({ ...NOTHING, ...answers });
    return year;
  }

  /** Comes once more to where a game stood after so many lines, and types another there. */
  async branch(game: Game, line: string, typed: number = game.typed.length): Promise<Turn> {
    await this.console.start(this.dialogue.cue(true), game.firstSeeds);
    for (const [earlier, seeds] of game.typed.slice(0, typed))
      await this.console.type(earlier, this.dialogue.cue(true), seeds);
    return this.console.type(line, this.dialogue.cue(false), {});
  }
}
