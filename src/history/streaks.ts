/** Numbers the days so that neighbours differ by one. */
export function dayNumber(date: string): number {
  const [year = 0, month = 1, day = 1] = date.split("-").map(Number);
  // Years that start in March have their leap day last.
  const years = month < 3 ? year - 1 : year;
  const leapDays = Math.floor(years / 4) - Math.floor(years / 100) + Math.floor(years / 400);
  return 365 * years + leapDays + Math.floor((153 * ((month + 9) % 12) + 2) / 5) + day;
}

/** Runs of days on end. The current one lives until a whole day has been missed. */
export function streaks(dates: readonly string[], today: string): { current: number; longest: number } {
  const now = dayNumber(today);
  // A challenge that was played ahead of its day waits for that day.
  const days = new Set(dates.map(dayNumber).filter((day) => day <= now));
  const runFrom = (start: number, step: number): number => {
    let length = 0;
    while (days.has(start + length * step)) length++;
    return length;
  };
  const runs = [...days].filter((day) => !days.has(day - 1)).map((day) => runFrom(day, 1));
  return { current: runFrom(now, -1) || runFrom(now - 1, -1), longest: Math.max(0, ...runs) };
}
