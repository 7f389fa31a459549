import type { Edition } from "./edition.ts";
import type { Match } from "./match.ts";

/** The part of a `Date` that tells the local calendar day. The engine itself reads no clock. */
interface LocalTime {
  getFullYear(): number;
  getMonth(): number;
  getDate(): number;
}

/** The local calendar date, as 2026-03-29. Counting elapsed hours would go wrong when clocks change. */
export function localDate(now: LocalTime): string {
  const twoDigits = (value: number): string => String(value).padStart(2, "0");
  return `${now.getFullYear()}-${twoDigits(now.getMonth() + 1)}-${twoDigits(now.getDate())}`;
}

export function dailySeed(game: string, date: string): string {
  return `daily-${game}-${date}`;
}

export function startDaily(edition: Edition, date: string): Match {
  const match = edition.start(dailySeed(edition.game, date));
  match.marks.daily = date;
  return match;
}

/** Numbers the days so that neighbours differ by one. */
function dayNumber(date: string): number {
  const [year = 0, month = 1, day = 1] = date.split("-").map(Number);
  // Years that start in March have their leap day last.
  const years = month < 3 ? year - 1 : year;
  const leapDays = Math.floor(years / 4) - Math.floor(years / 100) + Math.floor(years / 400);
  return 365 * years + leapDays + Math.floor((153 * ((month + 9) % 12) + 2) / 5) + day;
}

/** Runs of days on end. The current one lives until a whole day has been missed. */
export function streaks(dates: readonly string[], today: string): { current: number; longest: number } {
  const days = new Set(dates.map(dayNumber));
  const runFrom = (start: number, step: number): number => {
    let length = 0;
    while (days.has(start + length * step)) length++;
    return length;
  };
  const runs = [...days].filter((day) => !days.has(day - 1)).map((day) => runFrom(day, 1));
  const now = dayNumber(today);
  return { current: runFrom(now, -1) || runFrom(now - 1, -1), longest: Math.max(0, ...runs) };
}
