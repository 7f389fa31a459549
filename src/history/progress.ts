// How a player's choices have gone over time, in figures and in the words that both front ends use.
import type { GameCost } from "../coach/cost.ts";
import { costInWords } from "../coach/cost-words.ts";
import { localDate } from "../engine/daily.ts";
import type { Edition } from "../engine/edition.ts";
import type { Match } from "../engine/match.ts";
import { count, grouped } from "../engine/wording.ts";
import { showsSkill } from "./costs.ts";
import { countsForStreak, meanOf, newestFirst, type Result, resultsUnder, statsOf } from "./stats.ts";
import type { Clock } from "./store.ts";

/** A habit is judged on this many of the latest games, so that one which was mended is no longer named. */
export const RECENT_GAMES = 20;
const MOST_BARS = 24;

/** From the finished first tries without hints. */
export interface Progress {
  /** What each graded game's choices cost, oldest first. */
  readonly costs: readonly number[];
  readonly meanCost: number | null;
  /** The kind of decision that cost most of late, and its mean cost in a game. */
  readonly habit: { readonly kind: string; readonly cost: number } | null;
  readonly ungraded: number;
}

export function progressOf(
  edition: Edition,
  results: readonly Result[],
  costOf: (result: Result) => GameCost | undefined,
): Progress {
  const games = newestFirst(resultsUnder(edition, results).filter(showsSkill));
  const graded = games.flatMap((game) => costOf(game) ?? []);
  const latest = graded.slice(0, RECENT_GAMES);
  const meanCostOf = (kind: string): number =>
    meanOf(latest.map(({ byKind }) => byKind.find((part) => part.kind === kind)?.cost ?? 0)) ?? 0;
  const [worst] = edition.kinds
    .map((kind) => ({ kind, cost: meanCostOf(kind) }))
    .sort((a, b) => b.cost - a.cost);
  const costs = graded.map(({ cost }) => cost).reverse();
  return {
    costs,
    meanCost: meanOf(costs),
    habit: worst && worst.cost >= edition.voice.scale.step / 2 ? worst : null,
    ungraded: games.length - graded.length,
  };
}

export interface CostChart {
  /** The mean cost of each run of games, oldest first. */
  readonly bars: readonly number[];
  readonly highest: number;
  readonly title: string;
}

/** Null while there is no line to draw: fewer than two games, or no cost in any. */
export function costChart(edition: Edition, { costs }: Progress): CostChart | null {
  const each = Math.ceil(costs.length / MOST_BARS);
  const bars: number[] = [];
  for (let end = costs.length; end > 0; end -= each)
    bars.unshift(meanOf(costs.slice(Math.max(0, end - each), end)) ?? 0);
  const highest = Math.max(0, ...bars);
  if (bars.length < 2 || highest < edition.voice.scale.step / 2) return null;
  const unit = each === 1 ? "game" : `${grouped(each)} games`;
  return { bars, highest, title: `Cost over time, a bar for each ${unit}. Lower is better.` };
}

export function tellProgress(edition: Edition, { costs, meanCost, habit, ungraded }: Progress): string[] {
  const sentences: string[] = [];
  if (meanCost !== null) {
    const games = costs.length === 1 ? "1 first try" : `${grouped(costs.length)} first tries`;
    const average = costs.length > 1 ? " on average" : "";
    sentences.push(
      `In ${games} without hints, your choices cost ${costInWords(edition, meanCost)}${average}.`,
    );
  }
  if (habit && edition.kinds.length > 1) {
    const lately = costs.length > RECENT_GAMES ? ` in the last ${RECENT_GAMES}` : "";
    sentences.push(
      `Costliest habit: ${habit.kind} decisions, at ${costInWords(edition, habit.cost)} a game${lately}.`,
    );
  }
  if (ungraded > 0)
    sentences.push(`${grouped(ungraded)} ${ungraded === 1 ? "game is" : "games are"} not graded yet.`);
  return sentences;
}

export function tellStreak({ streak, longestStreak }: { streak: number; longestStreak: number }): string {
  return `Daily streak: ${count(streak, "day")}${longestStreak > streak ? ` (longest ${longestStreak})` : ""}.`;
}

/** For the end of a daily challenge: the streak, and why this first try has not lengthened it, if so. */
export function tellStreakAfter({ edition, marks }: Match, results: readonly Result[], clock: Clock): string {
  const streak = tellStreak(statsOf(edition, results, clock));
  if (marks.practice || !marks.daily) return streak;
  if (marks.daily > localDate(new clock())) return `${streak} This challenge joins it on its own date.`;
  return countsForStreak(marks, clock)
    ? streak
    : `${streak} This challenge was finished too late to join it.`;
}
