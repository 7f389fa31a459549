import type { TableSource } from "../engine/edition.ts";
import { editionKey, editionTitle } from "../engine/edition.ts";
import type { Match } from "../engine/match.ts";
import { isRefusal, type Refusal, refuse } from "../engine/refusal.ts";
import { messageOf } from "../engine/wording.ts";
import type { Grade } from "./grade.ts";
import { type Review, reviewOf } from "./review.ts";

/** Somebody's game. `source` names its file or link, and stands for a player who put no name on it. */
export interface Entrant {
  readonly source: string;
  readonly match: Match;
}

export interface ReviewedEntrant extends Entrant {
  readonly review: Pick<Review, "score" | "skill" | "luck" | "grade" | "assisted" | "practice"> | Refusal;
}

export interface ComparedGame {
  name: string;
  source: string;
  game: string;
  rules: string;
  seed: string;
  /** By skill, among the games of the same seed and rules. Equal skill has equal rank. */
  rank: number;
  verdict: string;
  score: number;
  skill: number;
  luck: number;
  grade: Grade;
  assisted: boolean;
  practice: boolean;
  /** True when hints and suggestions were turned off. */
  unaided: boolean;
}

interface Placing {
  /** The game's place among those given. */
  entrant: number;
  figures: ComparedGame;
  /** Such as "Day 4". */
  ended: string;
}

export interface Comparison {
  /** One for each seed and set of rules, the largest first. */
  readonly groups: { title: string; seed: string; games: Placing[] }[];
  readonly skipped: { source: string; reason: string }[];
}

/** Costs add up only while a game lasts, so bad luck that ends it early can lift its rank. */
export const ENDED_SOONER =
  "A game that ended sooner had fewer choices to lose on, so its skill can look better.";

export function endedApart(games: readonly Pick<Placing, "ended">[]): boolean {
  return games.some(({ ended }) => ended !== games[0]?.ended);
}

const SAME_SKILL = 1e-9;

async function reviewOrWhyNot(match: Match, tables: TableSource): Promise<Review | Refusal> {
  if (!match.outcome) return refuse("It is not finished.");
  return reviewOf(match, tables).catch((error: unknown) =>
    refuse(`The coach could not be loaded: ${messageOf(error)}`),
  );
}

/** Reviews people's games and sets them side by side. No history is touched. */
export async function compareGames(
  entrants: readonly Entrant[],
  tables: TableSource,
  onProgress?: (done: number) => void,
): Promise<Comparison> {
  const reviewed: ReviewedEntrant[] = [];
  for (const entrant of entrants) {
    reviewed.push({ ...entrant, review: await reviewOrWhyNot(entrant.match, tables) });
    onProgress?.(reviewed.length);
  }
  return sideBySide(reviewed);
}

/** Ranks games within each seed and set of rules. Nobody is merged with anybody. */
export function sideBySide(reviewed: readonly ReviewedEntrant[]): Comparison {
  const groups = new Map<string, Comparison["groups"][number]>();
  const skipped: Comparison["skipped"] = [];
  for (const [entrant, { source, match, review }] of reviewed.entries()) {
    if (isRefusal(review)) {
      skipped.push({ source, reason: review.refusal });
      continue;
    }
    const { edition, game, rules, seed, marks, outcome } = match;
    const { score, skill, luck, grade, assisted, practice } = review;
    const key = `${editionKey(edition)} ${seed.normalize("NFC")}`;
    const group = groups.get(key) ?? { title: editionTitle(edition), seed, games: [] };
    groups.set(key, group);
    const who = {
      name: marks.player ?? source,
      source,
      game,
      rules,
      seed,
      rank: 0,
      verdict: outcome?.verdict ?? "",
    };
    group.games.push({
      entrant,
      ended: edition.voice.moment(match.view),
      figures: { ...who, score, skill, luck, grade, assisted, practice, unaided: marks.unaided ?? false },
    });
  }
  for (const { games } of groups.values()) {
    games.sort((a, b) => b.figures.skill - a.figures.skill);
    for (const { figures } of games)
      figures.rank = 1 + games.findIndex((other) => other.figures.skill - figures.skill < SAME_SKILL);
  }
  return { groups: [...groups.values()].sort((a, b) => b.games.length - a.games.length), skipped };
}
