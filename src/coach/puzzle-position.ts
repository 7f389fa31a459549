// What a front end needs of a puzzle before it loads a coach.
import { type Edition, editionKey } from "../engine/edition.ts";
import type { Match } from "../engine/match.ts";
import { rewind } from "../engine/replay.ts";
import { hashSeed } from "../engine/seeds.ts";

/** A game after its first `at` moves, as a puzzle shows it: no hint and no suggestion. */
export function positionAt(match: Match, at: number): Match {
  const position = rewind(match, at);
  position.marks = { daily: null, practice: true, assisted: false, savedAt: null, unaided: true };
  return position;
}

/** The same wherever the game has travelled, and however it went on from there. */
export function puzzleId(
  { edition, seed, moves }: Pick<Match, "edition" | "seed" | "moves">,
  at: number,
): string {
  const text = JSON.stringify([editionKey(edition), seed, moves.slice(0, at)]);
  return [0, 1].map((stream) => hashSeed(text, stream).toString(36)).join("-");
}

/** The seed of a date's puzzle, which is the same for everyone. */
export function dailyPuzzleSeed(date: string): string {
  return `daily-${date}`;
}

/** Which of some editions a seed's puzzle comes from, when the player names no game. The dailies take turns. */
export function puzzleEdition(editions: readonly Edition[], seed: string): Edition {
  const dayOfMonth = /^daily-\d{4}-\d\d-(\d\d)$/.exec(seed)?.[1];
  return editions[Number(dayOfMonth ?? hashSeed(seed, 0)) % editions.length] as Edition;
}

/** The latest try at a puzzle. `at` is a time in ISO 8601. */
export interface PuzzleTry {
  readonly id: string;
  readonly solved: boolean;
  readonly at: string;
}

/**
 * Which of a player's own mistakes to ask. One that was missed on an earlier day comes first, then the first that
 * is new, then the one that was missed longest ago. Null once all are solved. `isToday` goes by the
 * player's own calendar.
 */
export function nextOwnPuzzle<Mistake extends { readonly id: string }>(
  mistakes: readonly Mistake[],
  tries: readonly PuzzleTry[],
  isToday: (time: string) => boolean,
): Mistake | null {
  const latest = new Map(
    tries.toSorted((a, b) => a.at.localeCompare(b.at)).map((attempt) => [attempt.id, attempt]),
  );
  const timeOf = ({ id }: Mistake): string => latest.get(id)?.at ?? "";
  const [missed] = mistakes
    .filter(({ id }) => latest.get(id)?.solved === false)
    .sort((a, b) => timeOf(a).localeCompare(timeOf(b)));
  if (missed && !isToday(timeOf(missed))) return missed;
  return mistakes.find(({ id }) => !latest.has(id)) ?? missed ?? null;
}
