// What games cost, streaks and puzzles, for the page. None of it is in the first load.
import { useEffect, useState } from "preact/hooks";
import type { GameCost } from "../../coach/cost.ts";
import type { PuzzleTry } from "../../coach/puzzle-position.ts";
import { editionKey } from "../../engine/edition.ts";
import type { Match } from "../../engine/match.ts";
import { isRefusal, type Refusal } from "../../engine/refusal.ts";
import { Costs, type OwnMistake } from "../../history/costs.ts";
import { tellStreakAfter } from "../../history/progress.ts";
import * as tries from "../../history/puzzle-tries.ts";
import { type Result, resultOf } from "../../history/stats.ts";
import type { StoredGame } from "../../history/store.ts";
import { askCoach } from "../coach/ask.ts";
import { Signal } from "../shell/signal.ts";
import { CACHE } from "./cache.ts";
import { HISTORY, storedGames } from "./history.ts";
import { UPGRADED } from "./upgrade.ts";

export interface GameResult extends Result {
  readonly match: Match;
}

/** While many games are graded, the page is drawn and the costs cached this often. */
const REFRESH_MS = 500;

/** A finished game no longer changes, so its id is worked out once. */
const finished = new WeakMap<Match, GameResult>();

export function resultOfMatch(match: Match): GameResult {
  const result = finished.get(match) ?? { ...resultOf(match), match };
  if (match.outcome) finished.set(match, result);
  return result;
}

export const resultsOf = (games: readonly StoredGame[]): GameResult[] =>
  games.map(({ match }) => resultOfMatch(match));

/** Why the coach could not grade the latest game that it was given, by `editionKey`. */
export const gradingFailures = new Signal<ReadonlyMap<string, Refusal>>(new Map());

async function costOf(match: Match): Promise<GameCost | null> {
  const cost = await askCoach("cost", match);
  const [failures, key] = [new Map(gradingFailures.value), editionKey(match.edition)];
  if (isRefusal(cost)) gradingFailures.set(failures.set(key, cost));
  else if (failures.delete(key)) gradingFailures.set(failures);
  return isRefusal(cost) ? null : cost;
}

let opened: Promise<Costs<GameResult>> | undefined;

function openCosts(): Promise<Costs<GameResult>> {
  opened ??= Costs.open({ cache: CACHE, matchOf: ({ match }: GameResult) => match, costOf });
  return opened;
}

/**
 * Grades some games on the coach's thread while the component is shown, and gives a way to look up a cost,
 * or null until the stored costs have been read. Given `all` the games of the history, it forgets the costs of any others.
 */
export function useCosts(
  wanted: readonly GameResult[],
  all?: readonly GameResult[],
): ((result: Result) => GameCost | undefined) | null {
  const [{ costs }, show] = useState<{ costs?: Costs<GameResult> }>({});
  useEffect(() => {
    let shown = true;
    let refreshed = performance.now();
    void openCosts().then(async (costs) => {
      show({ costs });
      if (all) costs.keepOnly(all);
      await costs.grade(wanted, () => {
        if (performance.now() - refreshed > REFRESH_MS) {
          refreshed = performance.now();
          show({ costs });
          void costs.save();
        }
        return shown;
      });
      show({ costs });
    });
    return () => {
      shown = false;
    };
  }, [wanted.map(({ id }) => id).join()]);
  return costs ? (result) => costs.of(result) : null;
}

/** What a finished game's choices cost, once the coach has said. */
export function useCost(match: Match): GameCost | undefined {
  const result = resultOfMatch(match);
  return useCosts([result])?.(result);
}

/** "Daily streak: 3 days." */
export function streakLine(match: Match): string {
  const dailies = storedGames(({ seed }) => String(seed).startsWith("daily-")).games;
  return tellStreakAfter(match, resultsOf(dailies), Date);
}

/** For puzzles, newest first. It waits for the latest games to be graded, and gives the reason if some were not. */
export async function ownMistakes(): Promise<{ mistakes: OwnMistake[]; failure?: Refusal }> {
  gradingFailures.set(new Map());
  const mistakes = await (await openCosts()).mistakes(resultsOf(storedGames().games));
  const [failure] = gradingFailures.value.values();
  return { mistakes, failure };
}

export async function puzzleTries(): Promise<PuzzleTry[]> {
  await UPGRADED;
  return tries.puzzleTries(HISTORY);
}

export function notePuzzleTry(id: string, solved: boolean): void {
  tries.notePuzzleTry(HISTORY, id, solved);
}
