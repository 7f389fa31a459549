// Where the puzzles of one run come from. Each is made only when it is asked for.

import { coachFor } from "../../coach/coaches.ts";
import { findingsOf, mistakesIn } from "../../coach/findings.ts";
import {
  dailyPuzzleSeed,
  nextOwnPuzzle,
  positionAt,
  puzzleEdition,
  puzzleId,
} from "../../coach/puzzle-position.ts";
import { puzzleFor, puzzleOn } from "../../coach/puzzles.ts";
import { positionKey } from "../../coach/scouting.ts";
import { localDate } from "../../engine/daily.ts";
import { type Edition, editionKey, editionTitle } from "../../engine/edition.ts";
import type { Match } from "../../engine/match.ts";
import { orThrow } from "../../engine/refusal.ts";
import { freshSeed } from "../../engine/seeds.ts";
import { PUZZLE_EDITIONS } from "../../games/index.ts";
import type { OwnMistake } from "../../history/costs.ts";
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
  return { title, source: "seed", position: orThrow(await puzzleFor(edition, seed, coach)), coach };
}

export async function dailyPuzzle(given?: Edition): Promise<Puzzle> {
  const today = localDate(new Date());
  const puzzle = await seededPuzzle(dailyPuzzleSeed(today), given);
  return {
    ...puzzle,
    source: "daily",
    // The record is of the one puzzle that everyone gets.
    ...(given ? {} : { id: dailyPuzzleSeed(today) }),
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

const MOST_RETRIED = 3;

/** A game's mistakes, the costliest first. */
export async function* retriesOf(match: Match): AsyncGenerator<Puzzle> {
  const mistakes = mistakesIn(orThrow(await findingsOf(match, readTable)));
  if (mistakes.length === 0) throw new Error("That game has no clear mistake to try again.");
  for (const { index } of mistakes.slice(0, MOST_RETRIED)) yield mistakeAt(match, index);
}

/** A position that is not among those `seen`, which it then joins. */
async function topicPuzzle(
  topic: string,
  edition: Edition,
  seed: string,
  seen: Set<string>,
): Promise<Puzzle> {
  const coach = orThrow(await coachFor(edition, readTable));
  const position = orThrow(await puzzleOn(topic, edition, seed, coach, seen));
  seen.add(positionKey(position));
  const title = `A puzzle of ${editionTitle(edition)} on "${topic}", seed ${asArgument(seed)}`;
  return { title, source: "seed", byRule: true, position, coach };
}

/** Puzzles on one topic: the one of a seed, or else fresh ones without end. */
export async function* topicPuzzles(topic: string, edition: Edition, seed?: string): AsyncGenerator<Puzzle> {
  const seen = new Set<string>();
  do yield topicPuzzle(topic, edition, seed ?? freshSeed(Math.random), seen);
  while (seed === undefined);
}

async function lessonAnew({ id, topic, match: { edition } }: OwnMistake, seen: Set<string>): Promise<Puzzle> {
  const title = `A puzzle of ${editionTitle(edition)}, on what you got wrong in a game`;
  return { ...(await topicPuzzle(topic, edition, id, seen)), title, source: "mistake", id };
}

/**
 * The lessons of the player's own mistakes in new positions, and then fresh puzzles without end. One whose answer was seen today waits for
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
  const seen = new Set<string>();
  for (;;) {
    const mistake = nextOwnPuzzle([...left], tries, (time) => isToday(time, Date));
    if (mistake) left.delete(mistake);
    yield mistake ? lessonAnew(mistake, seen) : seededPuzzle(freshSeed(Math.random), edition);
  }
}
