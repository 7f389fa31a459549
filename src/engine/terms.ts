// The plain data in which games, bots and coaches are spoken of. edition.ts passes all of it on.

/** A move as a player would type it. A number stands for its digits. */
export type Move = string | number;

/** What the game waits for. A prompt for one number has `min` and `max`. */
export interface Prompt {
  id: string;
  min?: number;
  max?: number;
  /** What has been scored so far, in a game whose view leaves that out. */
  points?: number;
}

export interface Outcome {
  verdict: string;
  score: number;
}

export interface GameEvent {
  type: string;
}

/** Chooses a move from what a player may know. `random` is seeded for each game, apart from its luck. */
export type Bot<View = object> = (
  view: View,
  prompt: Prompt,
  random: () => number,
  setup?: GameSetup,
) => Move;

/** The rules that a user's bot plays under. */
export interface GameSetup {
  readonly game: string;
  readonly rules: string;
  readonly rulesFile?: RulesFile;
  /** Every figure of the game, under the names that a rules file uses. */
  readonly parameters: object;
}

/** A rules file that has been read and found sound: its names, and the fields that differ from its base. */
export interface RulesFile {
  readonly game: string;
  readonly name: string;
  readonly base: string;
  readonly [field: string]: unknown;
}

/** Where a user's own game comes from. A save or a link holds only its `name` and `digest`. */
export interface GameFile {
  /** Without its folder. Null for a game that a program gave the library as an object. */
  readonly name: string | null;
  /** SHA-256, in hexadecimal. */
  readonly digest: string;
  /** As the user typed it. */
  readonly path?: string;
  /** For workers: the compiled code of the file and then of those that it imports, by full path. */
  readonly code?: Readonly<Record<string, string>>;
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
  /** Absent for a built-in game. */
  readonly gameFile?: GameFile;
  /** Every figure of the game. It survives JSON, and nothing is looked up by its identity. */
  readonly parameters: Parameters;
}

/** One move of a game, with the positions on either side of it. */
export interface Step<View = object, Event = GameEvent, Action = unknown, Asked = Prompt> {
  readonly view: View;
  readonly prompt: Asked;
  readonly action: Action;
  readonly events: readonly Event[];
  readonly after: View;
}
