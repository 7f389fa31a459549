import { DEFAULT_RULES, type Edition, rulesKey } from "./edition.ts";
import type { Match } from "./match.ts";

const DATE = /^\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])$/;

/** The part of a `Date` that tells the local calendar day. The engine itself reads no clock. */
export interface LocalTime {
  getFullYear(): number;
  getMonth(): number;
  getDate(): number;
}

/** The local calendar date, as 2026-03-29. Counting elapsed hours would go wrong when clocks change. */
export function localDate(now: LocalTime): string {
  const twoDigits = (value: number): string => String(value).padStart(2, "0");
  return `${now.getFullYear()}-${twoDigits(now.getMonth() + 1)}-${twoDigits(now.getDate())}`;
}

/** Each set of rules has its own, since two sets would draw the same luck from one seed. */
export function dailySeed(edition: Edition, date: string): string {
  const rules = rulesKey(edition);
  return `daily-${edition.game}-${rules === DEFAULT_RULES ? "" : `${rules}-`}${date}`;
}

/** The date of the challenge that has this seed, if any has: it makes no difference how one came by the seed. */
export function dailyDate({ edition, seed }: Pick<Match, "edition" | "seed">): string | null {
  const date = seed.slice(-10);
  return DATE.test(date) && seed === dailySeed(edition, date) ? date : null;
}
