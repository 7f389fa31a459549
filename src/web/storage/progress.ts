// What games cost, streaks and puzzles, for the page. None of it is in the first load.
import { useEffect, useState } from "preact/hooks";
import type { GameCost } from "../../coach/cost.ts";
import { type PuzzleTry, puzzleId } from "../../coach/puzzle-position.ts";
import type { Edition } from "../../engine/edition.ts";
import type { Match } from "../../engine/match.ts";
import { isRefusal } from "../../engine/refusal.ts";
import { Costs, type OwnMistake } from "../../history/costs.ts";
import type { Entry } from "../../history/history.ts";
import { tellStreak } from "../../history/progress.ts";
import * as records from "../../history/records.ts";
import { type Result, resultOf, statsOf } from "../../history/stats.ts";
import { askCoach } from "../coach/ask.ts";
import { storedGames } from "./history.ts";
import { RECORDS } from "./records.ts";

export interface GameResult extends Result {
  readonly match: Match;
}

/** While many games are graded, the page is drawn and the record saved this often. */
const REFRESH_MS = 500;

/** A finished game no longer changes, so its id is worked out once. */
const finished = new WeakMap<Match, GameResult>();

export function resultOfMatch(match: Match): GameResult {
  const result = finished.get(match) ?? { ...resultOf(puzzleId(match, match.actions.length), match), match };
  if (match.outcome) finished.set(match, result);
  return result;
}

export const resultsOf = (games: readonly Entry[]): GameResult[] =>
  games.map(({ match }) => resultOfMatch(match));

async function costOf(match: Match): Promise<GameCost | null> {
  const cost = await askCoach("cost", match);
  return isRefusal(cost) ? null : cost;
}

let opened: Promise<Costs<GameResult>> | undefined;

function openCosts(): Promise<Costs<GameResult>> {
  opened ??= Costs.open({ records: RECORDS, matchOf: ({ match }: GameResult) => match, costOf });
  return opened;
}

/**
 * Grades some games on the coach's thread while the component is shown, and gives a way to look up a cost.
 * Given `all` the games of the history, it forgets the costs of any others.
 */
export function useCosts(
  wanted: readonly GameResult[],
  all?: readonly GameResult[],
): (result: Result) => GameCost | undefined {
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
  return (result) => costs?.of(result);
}

/** What a finished game's choices cost, once the coach has said. */
export function useCost(match: Match): GameCost | undefined {
  const result = resultOfMatch(match);
  return useCosts([result])(result);
}

/** "Daily streak: 3 days." */
export function streakLine(edition: Edition): string {
  const dailies = storedGames((text) => text.includes('"daily"') && text.includes(edition.game)).games;
  return tellStreak(statsOf(edition, resultsOf(dailies), Date));
}

/** For puzzles, newest first. It waits for the latest games to be graded, and tells `onGraded` of each. */
export async function ownMistakes(onGraded: () => void = () => {}): Promise<OwnMistake[]> {
  return (await openCosts()).mistakes(resultsOf(storedGames().games), () => {
    onGraded();
    return true;
  });
}

export function puzzleTries(): Promise<PuzzleTry[]> {
  return records.puzzleTries(RECORDS);
}

export function notePuzzleTry(id: string, solved: boolean): Promise<void> {
  return records.notePuzzleTry(RECORDS, { id, solved, at: new Date().toISOString() });
}
