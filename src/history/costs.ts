import { COST_VERSION, type GameCost } from "../coach/cost.ts";
import { puzzleId } from "../coach/puzzle-position.ts";
import type { Match } from "../engine/match.ts";
import { type Cache, packValues, unpackValues } from "./cache.ts";
import { newestFirst, type Result } from "./stats.ts";

const CACHE_KEY = `costs ${COST_VERSION}`;
/** Puzzles come from this many of the latest games. */
const GAMES_FOR_PUZZLES = 100;

/** What a front end lends for grading its games. */
export interface Grader<Game extends Result> {
  readonly cache: Cache;
  matchOf(game: Game): Match | undefined;
  /** Null when the coach cannot say, or not without a wait. */
  costOf(match: Match): Promise<GameCost | null>;
}

export interface OwnMistake {
  /** As `puzzleId` gives it. It is also the seed of the puzzle that asks the lesson anew. */
  readonly id: string;
  readonly match: Match;
  /** The rule that was broken or, without a card, the kind of decision. */
  readonly topic: string;
}

/** Progress is measured on these: finished first tries without hints. */
export function showsSkill({ score, practice, assisted }: Result): boolean {
  return score !== null && !practice && !assisted;
}

/** What the choices cost in each finished game. Grading takes the coach's time, so each game is graded once. */
export class Costs<Game extends Result> {
  private readonly grader: Grader<Game>;
  private readonly known: Map<string, GameCost>;
  private unsaved = false;

  private constructor(grader: Grader<Game>, known: Map<string, GameCost>) {
    this.grader = grader;
    this.known = known;
  }

  static async open<Game extends Result>(grader: Grader<Game>): Promise<Costs<Game>> {
    return new Costs(grader, unpackValues(await grader.cache.read(CACHE_KEY)));
  }

  of({ id }: Pick<Result, "id">): GameCost | undefined {
    return this.known.get(id);
  }

  note(id: string, cost: GameCost): void {
    this.known.set(id, cost);
    this.unsaved = true;
  }

  /** Grades the finished games that lack a grade, newest first, for as long as `goOn` says so after each. */
  async grade(games: readonly Game[], goOn: () => boolean = () => true): Promise<void> {
    const withoutCoach = new Set<string>();
    for (const game of newestFirst(games.filter((game) => game.score !== null && !this.of(game)))) {
      const rules = `${game.game}/${game.rules}`;
      const match = withoutCoach.has(rules) || this.of(game) ? undefined : this.grader.matchOf(game);
      if (!match) continue;
      const cost = await this.grader.costOf(match);
      if (cost) this.note(game.id, cost);
      else withoutCoach.add(rules);
      if (!goOn()) break;
    }
    await this.save();
  }

  /** Drops the costs of games that have left the history. */
  keepOnly(all: readonly Game[]): void {
    const ids = new Set(all.map(({ id }) => id));
    for (const id of this.known.keys()) if (!ids.has(id)) this.unsaved = this.known.delete(id);
  }

  async save(): Promise<void> {
    if (!this.unsaved) return;
    this.unsaved = false;
    await this.grader.cache.write(CACHE_KEY, packValues(this.known));
  }

  /** The clear mistakes of the latest first tries, newest first. `goOn` is as for `grade`. */
  async mistakes(all: readonly Game[], goOn?: () => boolean): Promise<OwnMistake[]> {
    const firstTries = all.filter(({ score, practice }) => score !== null && !practice);
    const games = newestFirst(firstTries).slice(0, GAMES_FOR_PUZZLES);
    await this.grade(games, goOn);
    return games.flatMap((game) => {
      const mistakes = this.of(game)?.mistakes ?? [];
      const match = mistakes.length > 0 ? this.grader.matchOf(game) : undefined;
      return match ? mistakes.map(({ at, topic }) => ({ id: puzzleId(match, at), match, topic })) : [];
    });
  }
}
