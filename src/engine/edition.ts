import type { Command } from "./commands.ts";
import type { Match } from "./match.ts";
import type { Passage } from "./passage.ts";

/** A move as a player would type it. A number stands for its digits. */
export type Move = string | number;

/** What the game waits for. A prompt for one number has `min` and `max`. */
export interface Prompt {
  id: string;
  min?: number;
  max?: number;
}

export interface Outcome {
  verdict: string;
  score: number;
}

export interface GameEvent {
  type: string;
}

/** Chooses a move from what a player may know. `random` is seeded for each game, apart from its luck. */
export type Bot<View = object> = (view: View, prompt: Prompt, random: () => number) => Move;

/** How a game's score is written. */
export interface Scale {
  /** Estimates are shown to the nearest multiple of this. */
  readonly step: number;
  /** Scores in one bar of a histogram, such as "4 stars" or "32 days". */
  score(score: number): string;
  /** An expected score, such as "3.87 stars". */
  level(value: number): string;
  /** What best play does at a `level`, such as "averages 3.87 stars". */
  prospect(level: string): string;
  /** The size of a difference between expected scores, such as "0.25 stars". */
  change(size: number): string;
  /** A finished game, such as "revered, 4 stars". */
  result(outcome: Outcome): string;
}

/** The sentences that every front end needs from every game. */
export interface Voice<View, Event> {
  /** The game in a few lines, for a first play. */
  readonly primer: readonly string[];
  /** What a move looks like: the first line of `help`. */
  readonly answers: string;
  readonly scale: Scale;
  /** The types of event in which chance has a hand. */
  readonly chanceEvents: readonly string[];
  rules(): Passage;
  status(view: View): Passage;
  /** What one move did. `view` is the position after it. */
  narrate(events: readonly Event[], view: View): Passage;
  verdict(view: View, outcome: Outcome): Passage;
  /** Why a move must or may well lose the game, or null. `move` is spelled as saves spell it. */
  warning(view: View, prompt: Prompt, move: string): string | null;
  /** Where the game stands, such as "Year 3". */
  moment(view: View): string;
  /** A move in words that can follow "to", such as "sell 40 acres". */
  deed(view: View, prompt: Prompt, move: string): string;
  /** What chance did after a move, in a few words. `view` is the position after it. */
  fortune(events: readonly Event[], view: View): string;
  /** The result in one line that gives nothing of the seed away. */
  boast(view: View, outcome: Outcome): string;
}

export interface Advice {
  /** Spelled as saves spell it. */
  readonly move: string;
  /** The expected final score after this move and best play from there. */
  readonly value: number;
}

/** A solved game. It sees views alone, so equal views get equal advice. */
export interface Coach<View> {
  /** The solver's error, in the game's score: a smaller cost is no mistake. 0 for an exact solution. */
  readonly tolerance: number;
  best(view: View, prompt: Prompt): Advice;
  /** The expected final score after a legal move, spelled as saves spell it, and best play from there. */
  worth(view: View, prompt: Prompt, move: string): number;
  /** One plain sentence of why, drawn from the position, then anything else that the player must be told. */
  explain(view: View, prompt: Prompt, advice: Advice): string[];
}

/** Fetches the file `tables/NAME.bin` and gives its bytes, unzipped. */
export type TableSource = (name: string) => Promise<Uint8Array>;

/** One game under one set of rules: all that the engine and the front ends know of it. */
export interface Edition<View extends object = object, Event extends GameEvent = GameEvent> {
  readonly game: string;
  readonly title: string;
  readonly tagline: string;
  readonly rules: string;
  /** What sets these rules apart, in a few words. */
  readonly rulesTagline: string;
  /** Raised whenever a seed and moves would give another game. */
  readonly rulesVersion: number;
  /** Worst first. */
  readonly verdicts: readonly string[];
  /** The game's own commands, then the common ones. */
  readonly commands: readonly Command[];
  readonly voice: Voice<View, Event>;
  readonly bots: Readonly<Record<string, { choose(...args: Parameters<Bot<View>>): Move }["choose"]>>;
  start(seed: string): Match<View, Event>;
  loadCoach(tables: TableSource): Promise<Coach<View>>;
}

export const DEFAULT_RULES = "standard";

/** "Hurkle", or "Hurkle (grid)" under other rules than the default. */
export function editionTitle({ title, rules }: Edition): string {
  return rules === DEFAULT_RULES ? title : `${title} (${rules})`;
}
