// Tries at one seed often open with the same moves, so several stored games may fit one that arrives.
import type { Match } from "../engine/match.ts";
import { continues, sameGame, savedTogether } from "./identity.ts";
import type { StoredGame } from "./store.ts";

/** How much a stored game resembles an arriving one, in one respect. */
type Likeness = (stored: Match, game: Match) => number | boolean;

export const lengthOf = (match: Match): number => match.actions.length;

const isVeryCopy: Likeness = (stored, game) =>
  savedTogether(stored, game) && lengthOf(stored) === lengthOf(game);
const sameKind: Likeness = (stored, game) => stored.marks.practice === game.marks.practice;
const nearness: Likeness = (stored, game) => -Math.abs(lengthOf(stored) - lengthOf(game));
/** Best is a game that has all its moves, and then the one that has most of them. */
const movesShared: Likeness = (stored, game) => Math.min(lengthOf(stored), lengthOf(game));

/** The try that fits best by the first likeness, with ties settled by the next. */
function bestFit(
  tries: readonly StoredGame[],
  game: Match,
  likenesses: readonly Likeness[],
): StoredGame | undefined {
  const lead = (a: StoredGame, b: StoredGame): number =>
    likenesses.map((like) => Number(like(a.match, game)) - Number(like(b.match, game))).find(Boolean) ?? 0;
  return tries.filter(({ match }) => sameGame(match, game)).sort((a, b) => lead(b, a))[0];
}

/** For a save that comes alone: a practice game is sooner a copy of another than of the first try. */
export function likeliestCopy(tries: readonly StoredGame[], game: Match): StoredGame | undefined {
  return bestFit(tries, game, [isVeryCopy, sameKind, movesShared, nearness]);
}

/**
 * Gives each game of one file its stored copy, if it has one. Two games of a file are two games whatever their
 * moves, so no copy is given twice. The longest game chooses first, and by moves before all else: that leaves
 * the fewest games that hold every move, which are the same in whatever order histories are imported.
 */
export function pairUp(
  games: readonly Match[],
  tries: readonly StoredGame[],
): Map<Match, StoredGame | undefined> {
  const pairs = new Map<Match, StoredGame | undefined>();
  let free = tries;
  const isStored = new Set(games.filter((game) => tries.some(({ match }) => isVeryCopy(match, game))));
  const longestFirst = (a: Match, b: Match): number =>
    lengthOf(b) - lengthOf(a) || Number(isStored.has(b)) - Number(isStored.has(a));
  for (const game of [...games].sort(longestFirst)) {
    const copy = bestFit(free, game, [movesShared, isVeryCopy, sameKind, nearness]);
    pairs.set(game, copy);
    free = free.filter((entry) => entry !== copy);
  }
  // A first try takes its own copy back from a longer practice game, where that leaves the same moves stored.
  for (const game of games.filter((game) => !pairs.get(game))) {
    const taken = [...pairs].find(
      ([other, copy]) =>
        copy &&
        !sameKind(copy.match, other) &&
        sameKind(copy.match, game) &&
        continues(game, copy.match) &&
        sameGame(game, copy.match),
    );
    if (taken) pairs.set(game, taken[1]).set(taken[0], undefined);
  }
  return pairs;
}
