import { puzzleId } from "../coach/puzzle-position.ts";
import { localDate } from "../engine/daily.ts";
import { type Edition, rulesKey } from "../engine/edition.ts";
import type { Match } from "../engine/match.ts";
import { groupsOf, seedKey } from "./identity.ts";
import type { Clock } from "./store.ts";
import { dayNumber, streaks } from "./streaks.ts";

/** All that the stats need of a stored game. */
export interface Result {
  /** A hash of its rules, seed and moves. */
  readonly id: string;
  readonly game: string;
  /** As `rulesKey` gives it. */
  readonly rules: string;
  /** The same for all the tries at its seed. */
  readonly seedKey: string;
  /** Null while the game is unfinished. */
  readonly score: number | null;
  readonly daily: string | null;
  readonly practice: boolean;
  readonly assisted: boolean;
  readonly savedAt: string | null;
}

export function resultOf(match: Match): Result {
  const id = puzzleId(match, match.actions.length);
  const { daily, practice, assisted, savedAt } = match.marks;
  const score = match.outcome?.score ?? null;
  return {
    id,
    game: match.game,
    rules: rulesKey(match.edition),
    seedKey: seedKey(match),
    score,
    daily,
    practice,
    assisted,
    savedAt,
  };
}

/** Practice games are counted in `practice` and nowhere else. */
export interface Stats {
  game: string;
  rules: string;
  played: number;
  /** First tries that were begun and not finished. */
  unfinished: number;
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

export function resultsUnder<Item extends Result>(edition: Edition, results: readonly Item[]): Item[] {
  const key = rulesKey(edition);
  return results.filter(({ game, rules }) => game === edition.game && rules === key);
}

/** A challenge counts for its own date, if its first try was finished by the end of the next day. */
export function countsForStreak(
  { daily, savedAt }: Pick<Result, "daily" | "savedAt">,
  clock: Clock,
): boolean {
  if (daily === null) return false;
  return savedAt === null || dayNumber(localDate(new clock(savedAt))) <= dayNumber(daily) + 1;
}

export function statsOf(edition: Edition, all: readonly Result[], clock: Clock): Stats {
  const results = resultsUnder(edition, all);
  const firstTries = results.filter(({ practice }) => !practice);
  const counted = firstTries.filter(({ score }) => score !== null);
  const scores = counted.flatMap(({ score }) => score ?? []);
  const unassisted = counted.flatMap(({ score, assisted }) => (assisted ? [] : (score ?? [])));
  const games = new Map<number, number>();
  for (const score of scores) games.set(score, (games.get(score) ?? 0) + 1);
  const dates = counted
    .filter((result) => countsForStreak(result, clock))
    .flatMap(({ daily }) => daily ?? []);
  const { current, longest } = streaks(dates, localDate(new clock()));
  return {
    game: edition.game,
    rules: edition.rules,
    played: counted.length,
    unfinished: firstTries.length - counted.length,
    assisted: counted.length - unassisted.length,
    practice: results.filter(({ practice, score }) => practice && score !== null).length,
    best: bestOf(scores),
    bestUnassisted: bestOf(unassisted),
    meanScore: meanOf(scores),
    histogram: [...games].map(([score, games]) => ({ score, games })).sort((a, b) => a.score - b.score),
    streak: current,
    longestStreak: longest,
  };
}

function bestOf(scores: readonly number[]): number | null {
  return scores.length > 0 ? scores.reduce((best, score) => Math.max(best, score)) : null;
}

export function meanOf(values: readonly number[]): number | null {
  return values.length > 0 ? values.reduce((sum, value) => sum + value) / values.length : null;
}

/** The editions that have a row in the stats: the presets in their order, and then each rules file once. */
export function editionsIn<Item extends Result>(
  results: readonly Item[],
  presets: readonly Edition[],
  editionOf: (result: Item) => Edition | undefined,
): Edition[] {
  const groups = groupsOf(results, ({ game }) => game).flatMap((group) =>
    groupsOf(group, ({ rules }) => rules),
  );
  const isUnder = ({ game, rules }: Edition, [first]: Item[]): boolean =>
    first?.game === game && first.rules === rules;
  const played = presets.filter((preset) => groups.some((group) => isUnder(preset, group)));
  const others = groups.filter((group) => !played.some((preset) => isUnder(preset, group)));
  const latest = newestFirst(others.flatMap((group) => newestFirst(group).slice(0, 1))).reverse();
  return [...played, ...latest.flatMap((result) => editionOf(result) ?? [])];
}

export function newestFirst<Item extends Pick<Result, "savedAt">>(items: readonly Item[]): Item[] {
  const time = ({ savedAt }: Item): string => savedAt ?? "";
  return [...items].sort((a, b) => Number(time(a) < time(b)) - Number(time(a) > time(b)));
}
