import { dailyDate, localDate } from "../engine/daily.ts";
import type { History } from "./history.ts";
import type { SeededGame } from "./store.ts";
import { dayNumber } from "./streaks.ts";

/** What practice at a seed would cost the player, to be asked first. Null when it costs nothing. */
export function practiceWarning(history: History, seeded: SeededGame): string | null {
  const date = dailyDate(seeded);
  const forStreak = date !== null && dayNumber(localDate(new history.clock())) <= dayNumber(date) + 1;
  const lost = `That would then count as practice${forStreak ? ", and not for your daily streak" : ""}.`;
  if (history.firstTryAt(seeded)?.match.outcome === null)
    return `Practice here shows the luck that lies ahead in your unfinished first try at this seed. ${lost}`;
  return forStreak && !history.wasPlayed(seeded)
    ? `Practice here shows the luck of a daily challenge that you have not played yet. ${lost}`
    : null;
}
