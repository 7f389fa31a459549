// A class's games side by side: on each seed, and over all the seeds of one set of rules.
import jStat from "jstat";
import type { Figures } from "../coach/compare.ts";
import { LOWEST } from "../coach/grade.ts";
import { type Edition, editionKey } from "../engine/edition.ts";
import { type Entrant, isSameSave, playerKey } from "./handed-in.ts";
import { groupsOf } from "./identity.ts";
import { meanOf } from "./stats.ts";

export interface RatedEntrant extends Entrant {
  readonly figures: Figures;
}

/** A game of `compare --json`. */
export interface ComparedGame extends Figures {
  readonly name: string;
  readonly source: string;
  readonly game: string;
  readonly rules: string;
  readonly seed: string;
  /** By rating, among the games of the same seed and rules. Equal ratings have equal ranks. */
  readonly rank: number;
  readonly verdict: string;
  readonly assisted: boolean;
  readonly practice: boolean;
  /** True when hints and suggestions were turned off. */
  readonly unaided: boolean;
  /** True when the very same game stands under another name too. */
  readonly duplicate: boolean;
}

/** A player of `compare --json`: all their games under one set of rules. */
export interface ComparedPlayer {
  readonly name: string;
  readonly game: string;
  readonly rules: string;
  readonly games: number;
  /** The mean of their games' ratings. */
  readonly rating: number;
  /** Where that mean would lie over many seeds, with 95% confidence. */
  readonly interval: readonly [low: number, high: number];
  readonly rank: number;
}

type ComparedEntrant = RatedEntrant & { game: ComparedGame };

export interface Comparison {
  /** One for each seed and set of rules, the largest first. */
  readonly seeds: { edition: Edition; seed: string; rows: ComparedEntrant[] }[];
  /** One for each set of rules, the largest first. */
  readonly classes: {
    edition: Edition;
    seeds: number;
    rows: { entrants: ComparedEntrant[]; player: ComparedPlayer }[];
  }[];
}

/** In a player's spread, that of the rest of the class counts for at most so many degrees of freedom. */
const BORROWED = 3;
/**
 * Where a whole class is graded excellent, its seeds may just have missed the rare position in which players go wrong. So the
 * spread is taken to be at least this many points, times the share of such games.
 */
const UNTESTED_SPREAD = 16;

const tenths = (value: number): number => Math.round(10 * Math.min(100, Math.max(0, value))) / 10;
const largestFirst = <Item>(groups: Item[][]): Item[][] => groups.sort((a, b) => b.length - a.length);
const seedOf = ({ match }: Entrant): string => match.seed.normalize("NFC");
const editionOf = ([first]: readonly Entrant[]): Edition => (first as Entrant).match.edition;

function ranked<Item>(items: readonly Item[], ratingOf: (item: Item) => number): [Item, rank: number][] {
  const best = items.toSorted((a, b) => ratingOf(b) - ratingOf(a));
  const ratings = best.map(ratingOf);
  return best.map((item) => [item, 1 + ratings.indexOf(ratingOf(item))]);
}

function onSeed(entrants: readonly RatedEntrant[]): Comparison["seeds"][number] {
  const rows = ranked(entrants, ({ figures }) => figures.rating).map(([entrant, rank]) => {
    const { name, source, figures, match } = entrant;
    const { game, rules, seed, outcome } = match;
    const { assisted, practice, unaided = false } = match.marks;
    const verdict = outcome?.verdict ?? "";
    const duplicate = entrants.some((other) => other !== entrant && isSameSave(other, entrant));
    return {
      ...entrant,
      game: {
        name,
        source,
        game,
        rules,
        seed,
        rank,
        verdict,
        ...figures,
        assisted,
        practice,
        unaided,
        duplicate,
      },
    };
  });
  return { edition: editionOf(entrants), seed: rows[0]?.game.seed ?? "", rows };
}

/**
 * Student's intervals for several players' mean ratings. A few games say little of one player's spread, and equal
 * ratings would give it no width, so it is pooled with the others'. Where nobody has two games, nothing is known.
 */
export function intervalsOf(players: readonly (readonly number[])[]): ComparedPlayer["interval"][] {
  const spreads = players.map((ratings) => {
    const mean = meanOf(ratings) ?? 0;
    return {
      mean,
      degrees: ratings.length - 1,
      squares: ratings.reduce((sum, rating) => sum + (rating - mean) ** 2, 0),
    };
  });
  const allDegrees = spreads.reduce((sum, { degrees }) => sum + degrees, 0);
  const allSquares = spreads.reduce((sum, { squares }) => sum + squares, 0);
  const leastSpread =
    UNTESTED_SPREAD * (meanOf(players.flat().map((rating) => Number(rating >= LOWEST.excellent))) ?? 0);
  return spreads.map(({ mean, degrees, squares }) => {
    const borrowed = Math.min(BORROWED, allDegrees - degrees);
    if (degrees + borrowed === 0) return [0, 100];
    const lent =
      borrowed && borrowed * Math.max(leastSpread ** 2, (allSquares - squares) / (allDegrees - degrees));
    const error = Math.sqrt(Math.max(0, squares + lent) / (degrees + borrowed) / (degrees + 1));
    const reach = jStat.studentt.inv(0.975, degrees + borrowed) * error;
    return [tenths(mean - reach), tenths(mean + reach)];
  });
}

function overSeeds(entrants: readonly ComparedEntrant[]): Comparison["classes"][number] {
  const edition = editionOf(entrants);
  const people = groupsOf(entrants, ({ name }) => playerKey(name));
  const ratings = people.map((own) => own.map(({ figures }) => figures.rating));
  const intervals = intervalsOf(ratings);
  const unranked = people.map((own, at) => ({
    entrants: own,
    player: {
      name: own[0]?.name ?? "",
      game: edition.game,
      rules: edition.rules,
      games: own.length,
      rating: tenths(meanOf(ratings[at] ?? []) ?? 0),
      interval: intervals[at] as ComparedPlayer["interval"],
    },
  }));
  const rows = ranked(unranked, ({ player }) => player.rating).map(([row, rank]) => ({
    ...row,
    player: { ...row.player, rank },
  }));
  return { edition, seeds: new Set(entrants.map(seedOf)).size, rows };
}

export function sideBySide(entrants: readonly RatedEntrant[]): Comparison {
  const rulesOf = ({ match }: Entrant): string => editionKey(match.edition);
  const seeds = largestFirst(groupsOf(entrants, (entrant) => `${rulesOf(entrant)} ${seedOf(entrant)}`)).map(
    onSeed,
  );
  const compared = seeds.flatMap(({ rows }) => rows);
  return { seeds, classes: largestFirst(groupsOf(compared, rulesOf)).map(overSeeds) };
}
