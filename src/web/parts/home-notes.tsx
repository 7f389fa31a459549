// What the home page says of streaks and puzzles. It needs the stats, so it is not in the first load.
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { dailyPuzzleSeed, type PuzzleTry } from "../../coach/puzzle-position.ts";
import { dailySeed } from "../../engine/daily.ts";
import type { Edition } from "../../engine/edition.ts";
import { tellStreak } from "../../history/progress.ts";
import { statsOf } from "../../history/stats.ts";
import { useSignal } from "../shell/signal.ts";
import { storedGames } from "../storage/history.ts";
import { changes } from "../storage/local-storage.ts";
import { puzzleTries, resultsOf } from "../storage/progress.ts";

export function Streak({ edition }: { edition: Edition }): VNode | null {
  useSignal(changes);
  const { games } = storedGames(({ seed }) => String(seed).slice(0, -10) === dailySeed(edition, ""));
  const stats = statsOf(edition, resultsOf(games), Date);
  return stats.streak > 0 ? <span class="streak">{tellStreak(stats)}</span> : null;
}

/** ": solved" or ": missed", once that day's puzzle has been tried. */
export function PuzzleStanding({ date }: { date: string }): VNode | null {
  const [tries, setTries] = useState<PuzzleTry[]>([]);
  useEffect(() => void puzzleTries().then(setTries), [useSignal(changes)]);
  const tried = tries.find(({ id }) => id === dailyPuzzleSeed(date));
  return tried ? <>: {tried.solved ? "solved" : "missed"}</> : null;
}
