import type { Role, Topic } from "../brief.ts";
import type { Trouble } from "../java/solution.ts";
import { CALCULATIONS, type Finding } from "../verdict.ts";
import type { Call, Line, Store, Turn } from "./consoles.ts";

export type Answers = Record<Topic, number>;
/** The number in each variable and in each slot of the report, by its key. */
export type Readings = ReadonlyMap<string, number>;

export interface Refused {
  readonly topic: Topic;
  readonly amount: number;
  readonly retort: string;
  readonly where: string | undefined;
  /** The answers that had been taken. */
  readonly after: Answers;
  readonly shown: Shown;
}

export type Shown = Pick<Finding, "shownBy" | "transcript">;

interface Moment {
  readonly where: string | undefined;
  readonly shown: Shown;
}

/** All that was seen of one year of one game: from its first question to the first of the next. */
export interface Year {
  readonly number: number;
  readonly previous: Year | undefined;
  /** Those that were taken. A question that was not asked counts as 0. */
  readonly answers: Answers;
  /** In the order that they came, each with the line of the game's loop that asks it. */
  readonly asked: Map<Topic, string | undefined>;
  readonly refused: Refused[];
  before: Readings;
  after: Readings;
  readonly events: (Call | Store)[];
  /** What came before the first answer, and after the last. */
  intro: readonly Line[];
  report: readonly Line[];
  /** All that came before the last answer, from the intro on. */
  readonly between: Line[];
  /** "lost" means that the checker no longer knows where the game stands. */
  end: "open" | "next" | "ended" | "failed" | "lost";
  trouble?: Trouble | undefined;
  /** The game ended, and another began unasked. */
  restarted?: boolean;
  /** A line that waited for input with nothing asked. */
  mute?: Moment;
  /** A line that asked a question again, though its answer had been taken. */
  twice?: Moment;
  shown: Shown;
}

export const isCall = (event: Call | Store): event is Call => "role" in event;

/** How many of the seven calculations a year has called. */
export const calculationsIn = (year: Year): number =>
  CALCULATIONS.filter((id) => callsOf(year, id).length > 0).length;

export function callsOf({ events }: Year, role: Role): Call[] {
  return events.filter(isCall).filter((call) => call.role === role);
}

/** What a method returned in a year. Empty if it was not called, or returns no number. */
export function resultsOf(year: Year, role: Role): number[] {
  return callsOf(year, role).flatMap(({ result }) => result ?? []);
}

export function storesOf({ events }: Pick<Turn, "events">): Store[] {
  return events.filter((event): event is Store => !isCall(event));
}

/** The years whose outcome can be read. A game of one year has no next, so there its end must do. */
export function wholeYears(years: readonly Year[]): Year[] {
  const whole = years.filter(({ end }) => end === "next");
  return whole.length > 0
    ? whole
    : years.filter(({ end, answers }) => end === "ended" && answers.feed >= 1500);
}
