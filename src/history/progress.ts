// How a player's choices have gone over time, in figures and in the words that both front ends use.
import { titleOf } from "../coach/cards.ts";
import type { GameCost, RuleRecord } from "../coach/cost.ts";
import { costInWords } from "../coach/cost-words.ts";
import type { Card, CardRule } from "../engine/card.ts";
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
  /** Each rule of the card that came up of late, in the card's order. Its `cost` is the mean in a game. */
  readonly card: readonly RuleStanding[];
  /** The one of those that cost most, if any cost enough to show. */
  readonly weakest: RuleStanding | null;
  readonly ungraded: number;
}

export interface RuleStanding extends RuleRecord {
  readonly rule: CardRule;
}

function standingsIn(games: readonly GameCost[], card: Card | undefined): RuleStanding[] {
  return (card?.rules ?? []).flatMap((rule) => {
    const records = games.flatMap(({ byRule }) => byRule.filter(({ id }) => id === rule.id));
    const total = (field: "kept" | "broken" | "cost"): number =>
      records.reduce((sum, record) => sum + record[field], 0);
    if (records.length === 0) return [];
    return {
      rule,
      id: rule.id,
      kept: total("kept"),
      broken: total("broken"),
      cost: total("cost") / games.length,
    };
  });
}

export function progressOf(
  edition: Edition,
  results: readonly Result[],
  costOf: (result: Result) => GameCost | undefined,
  card?: Card,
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
  const standings = standingsIn(latest, card);
  const [weakest] = standings.toSorted((a, b) => b.cost - a.cost);
  return {
    costs,
    card: standings,
    weakest: weakest && weakest.cost >= edition.voice.scale.step / 2 ? weakest : null,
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

export function tellProgress(
  edition: Edition,
  { costs, meanCost, habit, card, weakest, ungraded }: Progress,
): string[] {
  const sentences: string[] = [];
  if (meanCost !== null) {
    const games = costs.length === 1 ? "1 first try" : `${grouped(costs.length)} first tries`;
    const average = costs.length > 1 ? " on average" : "";
    sentences.push(
      `In ${games} without hints, your choices cost ${costInWords(edition, meanCost)}${average}.`,
    );
  }
  const lately = costs.length > RECENT_GAMES ? ` in the last ${RECENT_GAMES}` : "";
  if (weakest) sentences.push(`The rule that cost you most${lately}: "${weakest.rule.text}"`);
  else if (card.length > 0) sentences.push(`You kept the card${lately}.`);
  else if (habit && edition.kinds.length > 1) {
    sentences.push(
      `Costliest habit: ${habit.kind} decisions, at ${costInWords(edition, habit.cost)} a game${lately}.`,
    );
  }
  if (ungraded > 0)
    sentences.push(`${grouped(ungraded)} ${ungraded === 1 ? "game is" : "games are"} not graded yet.`);
  return sentences;
}

/** The rules kept and broken, as the cells of a table. */
export function cardTable(edition: Edition, { card }: Progress): { head: string[]; rows: string[][] } {
  const { scale } = edition.voice;
  return {
    head: ["Rule", "Kept", "Broken", "Cost a game"],
    rows: card.map(({ rule, kept, broken, cost }) => [
      titleOf(rule),
      grouped(kept),
      grouped(broken),
      cost < scale.step / 2 ? "" : scale.change(cost),
    ]),
  };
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
