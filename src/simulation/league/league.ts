import type { Edition } from "../../engine/edition.ts";
import { nthSeed } from "../../engine/seeds.ts";
import { capitalised } from "../../engine/wording.ts";
import { LuckTally } from "../adjustment.ts";
import { type Estimate, Moments, scoreRange } from "../interval.ts";
import { type Thread, withThreads } from "../modules/thread.ts";
import { type BotSource, isCoach } from "../players.ts";
import { jdkOf } from "../programs/launch.ts";
import { hasCoach, type Setting, settingFor } from "../setting.ts";
import { filesOf } from "./entries.ts";
import { Entry } from "./entry.ts";
import { type Place, placesOf } from "./ranking.ts";

export const USUAL_GAMES = 1000;
/** Every score is kept, for the comparison of each pair. This many take 600 MB, with their luck. */
export const MOST_SCORES = 50_000_000;

export interface Standing extends Estimate {
  name: string;
  /** The mean with the luck taken out, which the rank goes by. Null for a forfeit, and where there is no coach. */
  adjusted: Estimate | null;
  /** One more than the number of entries in the ranks above. Forfeits share the last. */
  rank: number;
  /** How many entries it is clearly better than, forfeits apart. */
  beats: number;
  failures: number;
  firstFailure: { seed: string; reason: string; details: readonly string[] } | null;
  forfeit: string | null;
  /** The file and line, or the last lines of its log. */
  forfeitDetails: readonly string[];
  /** True when the machine could not run it. `forfeit` then says why, and it is no fault of the entry's. */
  notRun: boolean;
}

export interface League {
  game: string;
  rules: string;
  seed: string;
  games: number;
  /** True when it was ended early. The entries that had not finished are left out. */
  interrupted: boolean;
  /** False when the entries ran with the user's own rights. */
  confined: boolean;
  /** The JDK that ran its Java entries, if it has any. */
  jdk: string | null;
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
  readonly confined: boolean;
  readonly signal: AbortSignal;
  /** Called once the coach is ready, which can take a while under a rules file. */
  onStart(): void;
  onProgress(games: number, total: number): void;
}

function standingOf(
  { source, failures, firstFailure, forfeit }: Entry,
  place: Place,
  figures: Estimate & Pick<Standing, "adjusted">,
  seed: string,
): Standing {
  return {
    name: source.name,
    ...place,
    ...figures,
    failures,
    firstFailure: firstFailure && {
      seed: nthSeed(seed, firstFailure.game),
      reason: capitalised(firstFailure.reason),
      details: firstFailure.details,
    },
    forfeit: forfeit && capitalised(forfeit.reason),
    forfeitDetails: forfeit?.details ?? [],
    notRun: forfeit?.kind === "machine",
  };
}

function standingsOf(entries: readonly Entry[], { edition, seed, coach }: Setting): Standing[] {
  const byName = entries.toSorted((a, b) => (a.source.name < b.source.name ? -1 : 1));
  const ranked = byName
    .filter(({ forfeit }) => !forfeit)
    .map((entry) => {
      const { scores, lucks } = entry;
      const range = scoreRange(edition.topScore, scores);
      const [moments, luck] = [new Moments(), new LuckTally()];
      for (const [game, score] of scores.entries()) {
        moments.add(score);
        luck.add(score, lucks[game] ?? 0);
      }
      const { weight, estimate, range: narrowed } = luck.adjustment(range);
      for (const [game, score] of scores.entries()) scores[game] = score - weight * (lucks[game] ?? 0);
      const figures = { ...moments.estimate(range), adjusted: coach ? estimate : null };
      return { entry, scores, range: narrowed, figures, mean: estimate.meanScore };
    })
    .sort((a, b) => b.mean - a.mean);
  const places = placesOf(ranked);
  const last = { rank: ranked.length + 1, beats: 0 };
  return [
    ...ranked.map(({ entry, figures }, index) => standingOf(entry, places[index] ?? last, figures, seed)),
    ...byName
      .filter(({ forfeit }) => forfeit)
      .map((entry) => standingOf(entry, last, { ...new Moments().estimate(), adjusted: null }, seed)),
  ];
}

/** Lets every entry play the same seeds, each apart from the others, and ranks them. */
export async function runLeague(contest: Contest): Promise<League> {
  const { edition, entries, seed, games, confined, signal } = contest;
  const league = { confined, files: filesOf(entries) };
  const setting = await settingFor(edition, seed, entries.some(isCoach) || (await hasCoach(edition)));
  contest.onStart();
  const waiting = entries.toReversed();
  const results: Entry[] = [];
  let played = 0;
  async function work(thread: Thread): Promise<void> {
    for (let source = waiting.pop(); source && !signal.aborted; source = waiting.pop()) {
      const entry = new Entry(source, games);
      await entry.play({ setting, league }, thread, signal, (more) => {
        played += more;
        contest.onProgress(played, games * entries.length);
      });
      if (entry.finished) results.push(entry);
    }
  }
  await withThreads(setting, contest.workers, (threads) => Promise.all(threads.map(work)));
  return {
    game: edition.game,
    rules: edition.rules,
    seed,
    games,
    interrupted: results.length < entries.length,
    confined,
    jdk: await jdkOf(entries),
    entries: standingsOf(results, setting),
  };
}
