import type { Coach, Solver, TableSource } from "./coach.ts";
import type { Command } from "./commands.ts";
import type { Match } from "./match.ts";
import type { Refusal } from "./refusal.ts";
import { hashSeed } from "./seeds.ts";
import type { Voice } from "./voice.ts";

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

/** A rules file that has been read and found sound: its names, and the fields that differ from its base. */
export interface RulesFile {
  readonly game: string;
  readonly name: string;
  readonly base: string;
  readonly [field: string]: unknown;
}

/** One set of rules, as plain data: a built-in preset, or a preset changed by a rules file. */
export interface RuleSet<Parameters extends object = object> {
  /** The name of the set: a preset's, as `--rules` takes it, or the one that a file gives, which is any text. */
  readonly rules: string;
  /** What sets these rules apart, in a few words. */
  readonly rulesTagline: string;
  /** Raised whenever a seed and moves would give another game. A file has the version of its base. */
  readonly rulesVersion: number;
  /** Absent for a preset. */
  readonly rulesFile?: RulesFile;
  /** Every figure of the game. It survives JSON, and nothing is looked up by its identity. */
  readonly parameters: Parameters;
}

/**
 * One game under one set of rules: all that the engine and the front ends know of it.
 *
 * An `Action` is a move that has been parsed: plain data, which only the game itself looks into.
 * `Asked` narrows the prompt, for a game with several questions.
 */
export interface Edition<
  View extends object = object,
  Event extends GameEvent = GameEvent,
  Action = unknown,
  Asked extends Prompt = Prompt,
> extends RuleSet {
  readonly game: string;
  readonly title: string;
  readonly tagline: string;
  /** Worst first. */
  readonly verdicts: readonly string[];
  /** The highest score there can be, or null when there is no such limit. The lowest is 0. */
  readonly topScore: number | null;
  /** The kinds of decision by which a review adds up costs, such as "food". */
  readonly kinds: readonly string[];
  /** The game's own commands, then the common ones. */
  readonly commands: readonly Command[];
  readonly voice: Voice<View, Event, Action, Asked>;
  /** `random`, and the plain bot. Written as methods, so that an edition of any game is an `Edition`. */
  readonly bots: Readonly<
    Record<string, { bot(view: View, prompt: Asked, random: () => number): Move }["bot"]>
  >;
  /** The name of the bot that plays sensibly and no more. */
  readonly plainBot: string;
  /** The move that a player is offered, where that can differ from the plain bot's. */
  suggest?(view: View, prompt: Asked): Move;
  start(seed: string): Match<View, Event, Action, Asked>;
  /** The same games as `start` gives, for a game so short that seeding four at once saves a simulation time. */
  startFour?(seeds: readonly [string, string, string, string]): Match<View, Event, Action, Asked>[];
  /** A move as saves spell it. */
  spell(action: Action): string;
  /** Rejects if the table was not made for these rules. */
  loadCoach(tables: TableSource): Promise<Coach<View, Event, Action, Asked>>;
  /** Absent when the coach needs no table. */
  loadSolver?(): Promise<Solver>;
}

/** All the rules that a save or a link can name. */
export interface Catalog {
  /** The presets, in every version that was released. */
  readonly editions: readonly Edition[];
  /** Reads the object of a rules file. The browser leaves this out until it has a use for it. */
  readRules?(data: unknown, rulesVersion?: number): Edition | Refusal;
}

export const DEFAULT_RULES = "standard";

/** "Hurkle", or "Hurkle (grid)" under other rules than the default. */
export function editionTitle({ title, rules, rulesFile }: Edition): string {
  return rules === DEFAULT_RULES && !rulesFile ? title : `${title} (${rules})`;
}

/**
 * Tells a game's sets of rules apart, and is safe in a file name: a preset's name, or for a rules file a
 * hash of its figures. Two files that differ only in name are the same rules.
 */
export function rulesKey({ rules, rulesFile }: RuleSet): string {
  if (!rulesFile) return rules;
  const content = JSON.stringify({ ...rulesFile, name: "" });
  return `custom-${[0, 1].map((stream) => hashSeed(content, stream).toString(16).padStart(8, "0")).join("")}`;
}

/** The same for two editions exactly when a seed and moves give the same game in both. */
export function editionKey(edition: Edition): string {
  return `${edition.game}/${rulesKey(edition)}/${edition.rulesVersion}`;
}
