// Where the puzzles of one run come from. Each is made only when it is asked for.
import { coachFor } from "../../coach/coaches.ts";
import {
  dailyPuzzleSeed,
  nextOwnPuzzle,
  positionAt,
  puzzleEdition,
  puzzleId,
} from "../../coach/puzzle-position.ts";
import { puzzleFor } from "../../coach/puzzles.ts";
import { tellReview } from "../../coach/story.ts";
import { localDate } from "../../engine/daily.ts";
import { type Edition, editionKey, editionTitle } from "../../engine/edition.ts";
import type { Match } from "../../engine/match.ts";
import { orThrow } from "../../engine/refusal.ts";
import { freshSeed } from "../../engine/seeds.ts";
import { PUZZLE_EDITIONS } from "../../games/index.ts";
import { isToday } from "../../history/puzzle-tries.ts";
import { readTable } from "../../node/tables.ts";
import { ownMistakes, puzzleTries } from "../files/progress.ts";
import { asArgument } from "../io/shell-words.ts";
import type { Puzzle } from "./ask-puzzle.ts";

/** The seed picks the game too, unless one is given. */
export async function seededPuzzle(seed: string, given: Edition | undefined): Promise<Puzzle> {
  const edition = given ?? puzzleEdition(PUZZLE_EDITIONS, seed);
  const coach = orThrow(await coachFor(edition, readTable));
  const title = `A puzzle of ${editionTitle(edition)}, seed ${asArgument(seed)}`;
  return { title, source: "seed", position: orThrow(puzzleFor(edition, seed, coach)), coach };
}

export async function dailyPuzzle(given?: Edition): Promise<Puzzle> {
  const today = localDate(new Date());
  const puzzle = await seededPuzzle(dailyPuzzleSeed(today), given);
  return {
    ...puzzle,
    source: "daily",
    title: `The puzzle for ${today}: ${editionTitle(puzzle.position.edition)}`,
  };
}

async function mistakeAt(match: Match, at: number): Promise<Puzzle> {
  const { edition, seed } = match;
  return {
    title: `Try again: ${editionTitle(edition)}, from the game on seed ${asArgument(seed)}`,
    source: "mistake",
    id: puzzleId(match, at),
    position: positionAt(match, at),
    coach: orThrow(await coachFor(edition, readTable)),
  };
}

/** The mistakes that a game's review names, the costliest first. */
export async function* mistakesIn(match: Match): AsyncGenerator<Puzzle> {
  const { mistakes } = orThrow(await tellReview(match, readTable)).story;
  if (mistakes.length === 0) throw new Error("That game has no clear mistake to try again.");
  for (const { index } of mistakes) yield mistakeAt(match, index);
}

/**
 * The player's own mistakes, and then fresh puzzles without end. One whose answer was seen today waits for
 * tomorrow. A game's name takes in all its rules.
 */
export async function* practicePuzzles(edition?: Edition, onlyItsRules = false): AsyncGenerator<Puzzle> {
  const tries = puzzleTries();
  const seenToday = new Set(tries.filter(({ at }) => isToday(at, Date)).map(({ id }) => id));
  const left = new Set(
    (await ownMistakes(edition?.game))
      .filter(({ id }) => !seenToday.has(id))
      .filter(({ match }) => !edition || !onlyItsRules || editionKey(match.edition) === editionKey(edition)),
  );
  for (;;) {
    const mistake = nextOwnPuzzle([...left], tries, (time) => isToday(time, Date));
    if (mistake) left.delete(mistake);
    yield mistake ? mistakeAt(mistake.match, mistake.at) : seededPuzzle(freshSeed(Math.random), edition);
  }
}
