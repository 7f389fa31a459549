import { BOUNDS } from "../bounds.ts";
import { isHang, type Trouble } from "../java/bridge.ts";
import type { CheckId, Finding, Verdict } from "../verdict.ts";
import type { GameConsole } from "./consoles.ts";
import { figuresIn, mentions } from "./figures.ts";
import { Game, type Orders, type Year } from "./game.ts";

export const BUSHELS_A_PERSON = 20;
export const SEED_AN_ACRE = 2;
export const OPENING = { people: 100, grain: 2800, acres: 1000, price: 19 } as const;
/** Few enough that a wrong cost of seed cannot pass for rats, and even, so that half of it is whole. */
export const SMALL_FIELD = 24;

export type City = Record<keyof typeof OPENING, number>;

/** What is known of a solution before it is played. */
export interface Known {
  /** Grows as the checks go on. */
  readonly broken: Set<CheckId>;
  /** Such as `uprising(100, 45)`. */
  readonly wrongCalls: ReadonlySet<string>;
  /** Where `harvest` could not be called, only play can show its yields. */
  readonly harvestCalled: boolean;
  /** A calculation that never returns. */
  readonly hanging: CheckId | undefined;
  /** The file and line of a method, or else of the one that runs the game. */
  where(method: string): string | undefined;
}

export interface Mishap {
  readonly trouble: Trouble;
  readonly shownBy: string;
}

/** No more games can be played. The message says why. */
export class PlayStopped extends Error {}

/** The city of the first report. A solution that starts with other figures is played on those. */
export function cityOf(openingText: string): City {
  const figures = figuresIn(openingText);
  const figure = (name: keyof City): number =>
    mentions(openingText, OPENING[name]) ? OPENING[name] : Math.max(0, figures[name] ?? 0) || OPENING[name];
  return { people: figure("people"), grain: figure("grain"), acres: figure("acres"), price: figure("price") };
}

/** Everyone is fed, a small field is planted, and nothing is traded, unless `changes` say otherwise. */
export function quietYear(people: number, changes: Partial<Orders> = {}): Orders {
  return { buy: 0, sell: 0, feed: BUSHELS_A_PERSON * people, plant: SMALL_FIELD, ...changes };
}

/** Plays as many games of one solution as the checks need. */
export class Player {
  readonly known: Known;
  /** The crashes and hangs of ordinary years. `term` reports them, so that no other check has to. */
  readonly mishaps: Mishap[] = [];
  /** All that came before the first question of the latest game. */
  openingText = "";
  private distrustsOpening = false;
  private readonly console: GameConsole;
  private readonly wordings = new Set<string>();
  private readonly began = performance.now();

  constructor(console: GameConsole, known: Known) {
    this.console = console;
    this.known = known;
  }

  /** The city that this solution starts with. */
  get city(): City {
    return this.distrustsOpening ? OPENING : cityOf(this.openingText);
  }

  /** Runs a check as if the game started as the rules say, whatever its first report shows. */
  async fromRightStart(check: () => Promise<Verdict>): Promise<Verdict> {
    this.distrustsOpening = true;
    try {
      return await check();
    } finally {
      this.distrustsOpening = false;
    }
  }

  async newGame(): Promise<Game> {
    if (performance.now() - this.began > 1000 * BOUNDS.playSeconds)
      throw new PlayStopped(`Play was stopped after ${BOUNDS.playSeconds} seconds. Take out any pauses.`);
    if (this.mishaps.filter(({ trouble }) => isHang(trouble)).length >= 2)
      throw new PlayStopped("The game hangs in an ordinary year. Fix that first.");
    const game = new Game(this.console, this.wordings);
    await game.start();
    if (game.turn.state === "asking") this.openingText = game.openingText;
    if (this.distrustsOpening) game.figures = { ...game.figures, ...OPENING };
    return game;
  }

  /** Plays a year that no correct game fails in. */
  async ordinaryYear(game: Game, orders: Orders): Promise<Year> {
    const year = await game.playYear(orders);
    if (game.turn.trouble) this.mishaps.push({ trouble: game.turn.trouble, shownBy: year.shownBy });
    return year;
  }

  /** The calculation, already reported, in which a crash or a hang lies. */
  calculationBehind(trouble: Trouble): string | undefined {
    if (isHang(trouble)) return this.known.hanging;
    return [...this.known.broken].find((id) => id === trouble.method);
  }
}

/**
 * Gives a trial's finding only if a second game shows one too. Luck may hide a fault, so there are a few more
 * tries. A game that stalled once on a busy machine accuses nobody.
 */
export async function confirmed<Result extends Finding | string>(
  trial: () => Promise<Result>,
): Promise<Result | "unclear"> {
  const first = await trial();
  if (typeof first === "string") return first;
  for (let tries = 0; tries < 4; tries++) if (typeof (await trial()) !== "string") return first;
  return "unclear";
}
