import { streaks } from "./daily.ts";
import type { Edition, Outcome } from "./edition.ts";
import type { Marks, Match } from "./match.ts";

/** All that the stats need of a finished game. */
export interface Result extends Outcome, Marks {
  game: string;
  rules: string;
}

export function resultOf({ edition, outcome, marks }: Match): Result | null {
  return outcome && { game: edition.game, rules: edition.rules, ...outcome, ...marks };
}

/** Practice games are counted in `practice` and nowhere else. */
export interface Stats {
  game: string;
  rules: string;
  played: number;
  /** How many of those played had hints. */
  assisted: number;
  practice: number;
  best: number | null;
  bestUnassisted: number | null;
  meanScore: number | null;
  /** Games by score, lowest first. */
  histogram: { score: number; games: number }[];
  /** Daily challenges finished on days running, up to today or yesterday. */
  streak: number;
  longestStreak: number;
}

/** One entry for each edition with a finished game. */
export function statsOf(results: readonly Result[], editions: readonly Edition[], today: string): Stats[] {
  return editions.flatMap(({ game, rules }) => {
    const finished = results.filter((result) => result.game === game && result.rules === rules);
    if (finished.length === 0) return [];
    const counted = finished.filter((result) => !result.practice);
    const unassisted = counted.filter((result) => !result.assisted);
    const games = new Map<number, number>();
    for (const { score } of counted) games.set(score, (games.get(score) ?? 0) + 1);
    const { current, longest } = streaks(
      counted.flatMap((result) => result.daily ?? []),
      today,
    );
    return {
      game,
      rules,
      played: counted.length,
      assisted: counted.length - unassisted.length,
      practice: finished.length - counted.length,
      best: bestOf(counted),
      bestUnassisted: bestOf(unassisted),
      meanScore:
        counted.length > 0 ? counted.reduce((sum, { score }) => sum + score, 0) / counted.length : null,
      histogram: [...games].map(([score, games]) => ({ score, games })).sort((a, b) => a.score - b.score),
      streak: current,
      longestStreak: longest,
    };
  });
}

function bestOf(results: readonly Result[]): number | null {
  return results.length > 0 ? results.reduce((best, { score }) => Math.max(best, score), 0) : null;
}
