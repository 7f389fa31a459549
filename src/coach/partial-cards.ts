// Simulates parts of a card, with the plain bot for the rest, all on the same seeds.
import { playOn } from "../engine/bots.ts";
import type { CardRule } from "../engine/card.ts";
import { type Edition, editionKey } from "../engine/edition.ts";
import { cardBot } from "./cards.ts";

const GAMES_A_BATCH = 100;
/** Batches are played until the standard error is this part of the difference, or so many moves have been made. */
const PRECISION = 1 / 10;
const MOST_MOVES = 500_000;
/** A part of a card may go round in circles. Such a game is left out. */
const LONGEST_GAME = 5000;

interface Batch {
  readonly scores: readonly number[];
  readonly moves: number;
}

/** There are at most 128 parts of a card, and only the built-in sets have cards. */
const played = new Map<string, Batch[]>();

function batchOf(edition: Edition, rules: readonly CardRule[], number: number): Batch {
  const key = `${editionKey(edition)} ${rules.map(({ id }) => id)}`;
  const batches = played.get(key) ?? [];
  played.set(key, batches);
  if (batches[number]) return batches[number];
  const bot = cardBot(edition, rules);
  let moves = 0;
  const scores = Array.from({ length: GAMES_A_BATCH }, (_, game) => {
    const match = edition.start(`gain-${number}-${game}`);
    playOn(match, bot, LONGEST_GAME);
    moves += match.actions.length;
    return match.outcome?.score ?? Number.NaN;
  });
  batches[number] = { scores, moves };
  return batches[number];
}

/** As far as a hundred games can tell. */
export function playAlike(edition: Edition, one: readonly CardRule[], other: readonly CardRule[]): boolean {
  return JSON.stringify(batchOf(edition, one, 0)) === JSON.stringify(batchOf(edition, other, 0));
}

/**
 * How much more `after` averages than `before`, less one standard error, so that a lead which is all noise is not
 * promised. It is 0 as soon as the lead is clearly under `least`.
 */
export function leadOf(
  edition: Edition,
  after: readonly CardRule[],
  before: readonly CardRule[],
  least: number,
): number {
  let [games, moves, sum, squares, error] = [0, 0, 0, 0, 0];
  for (let number = 0; moves < MOST_MOVES; number++) {
    const [mended, usual] = [batchOf(edition, after, number), batchOf(edition, before, number)];
    moves += mended.moves + usual.moves;
    for (const [game, score] of mended.scores.entries()) {
      const lead = score - (usual.scores[game] ?? Number.NaN);
      if (!Number.isNaN(lead)) [games, sum, squares] = [games + 1, sum + lead, squares + lead * lead];
    }
    error = Math.sqrt(Math.max(0, squares / games - (sum / games) ** 2) / games);
    // A rule that seldom matters shows neither a lead nor an error in the first games.
    if (error > 0 && sum / games + 3 * error < least) return 0;
    if (error > 0 && error <= PRECISION * Math.abs(sum / games)) break;
  }
  return games > 0 ? Math.max(0, sum / games - error) : 0;
}
