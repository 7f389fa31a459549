import type { Edition } from "../../engine/edition.ts";
import { nthSeed } from "../../engine/seeds.ts";
import { capitalised } from "../../engine/wording.ts";
import type { Fault } from "../failure.ts";
import { type Estimate, Moments, scoreRange } from "../interval.ts";
import { type BotSource, isCoach } from "../players.ts";
import { settingFor } from "../setting.ts";
import { Entry } from "./entry.ts";
import { placesOf } from "./ranking.ts";

export const USUAL_GAMES = 1000;
/** Every score is kept, for the comparison of each pair. This many take 200 MB. */
export const MOST_SCORES = 50_000_000;

export interface Standing extends Estimate {
  name: string;
  /** One more than the number of entries in the ranks above. Forfeits share the last. */
  rank: number;
  /** How many entries it is clearly better than, forfeits apart. */
  beats: number;
  failures: number;
  firstFailure: { seed: string; reason: string; details: readonly string[] } | null;
  forfeit: string | null;
  /** The file and line, or the last lines of its log. */
  forfeitDetails: readonly string[];
}

export interface League {
  game: string;
  rules: string;
  seed: string;
  games: number;
  /** True when it was ended early. The entries that had not finished are left out. */
  interrupted: boolean;
  /** Best first. */
  entries: Standing[];
}

export interface Contest {
  readonly edition: Edition;
  readonly entries: readonly BotSource[];
  readonly seed: string;
  readonly games: number;
  /** How many entries play at a time. */
  readonly workers: number;
  readonly signal: AbortSignal;
  /** Called once the coach is ready, which can take a while under a rules file. */
  onStart(): void;
  onProgress(games: number, total: number): void;
}

const sentenceOf = ({ reason }: Fault): string => capitalised(reason);

function standingsOf(results: readonly Entry[], { edition, seed }: Contest): Standing[] {
  const byName = results.toSorted((a, b) => (a.source.name < b.source.name ? -1 : 1));
  const finished = byName.filter(({ forfeit }) => !forfeit);
  const bestOf = ({ scores }: Entry): number => scores.reduce((best, score) => Math.max(best, score), 0);
  const estimated = finished
    .map((result) => {
      const moments = new Moments();
      for (const score of result.scores) moments.add(score);
      return { result, estimate: moments.estimate(scoreRange(edition.topScore, bestOf(result))) };
    })
    .sort((a, b) => b.estimate.meanScore - a.estimate.meanScore);
  const places = placesOf(
    estimated.map(({ result }) => result.scores),
    scoreRange(edition.topScore, Math.max(0, ...finished.map(bestOf))),
  );
  const forfeits = byName
    .filter(({ forfeit }) => forfeit)
    .map((result) => ({ result, estimate: new Moments().estimate([0, 0]) }));
  return [...estimated, ...forfeits].map(
    ({ result: { source, failures, firstFailure, forfeit }, estimate }, index) => ({
      name: source.name,
      ...(places[index] ?? { rank: finished.length + 1, beats: 0 }),
      ...estimate,
      failures,
      firstFailure: firstFailure && {
        seed: nthSeed(seed, firstFailure.game),
        reason: sentenceOf(firstFailure),
        details: firstFailure.details,
      },
      forfeit: forfeit && sentenceOf(forfeit),
      forfeitDetails: forfeit?.details ?? [],
    }),
  );
}

/** Lets every entry play the same seeds, each apart from the others, and ranks them. */
export async function runLeague(contest: Contest): Promise<League> {
  const { edition, entries, seed, games, signal } = contest;
  const setting = await settingFor(edition, seed, entries.some(isCoach));
  contest.onStart();
  const waiting = entries.toReversed();
  const results: Entry[] = [];
  let played = 0;
  async function work(): Promise<void> {
    for (let source = waiting.pop(); source && !signal.aborted; source = waiting.pop()) {
      const entry = new Entry(source, games);
      await entry.play(setting, signal, (more) => {
        played += more;
        contest.onProgress(played, games * entries.length);
      });
      if (entry.finished) results.push(entry);
    }
  }
  await Promise.all(Array.from({ length: contest.workers }, work));
  return {
    game: edition.game,
    rules: edition.rules,
    seed,
    games,
    interrupted: results.length < entries.length,
    entries: standingsOf(results, contest),
  };
}
