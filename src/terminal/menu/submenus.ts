import { dailySeed, localDate } from "../../engine/daily.ts";
import { type Edition, editionTitle } from "../../engine/edition.ts";
import { line } from "../../engine/passage.ts";
import { freshSeed } from "../../engine/seeds.ts";
import { GAMES, MENU_ORDER } from "../../games/index.ts";
import { causeOf } from "../../node/errors.ts";
import type { Input } from "../../node/io/input.ts";
import { complain, show } from "../../node/io/screen.ts";
import { learn } from "../commands/learn.ts";
import { askPuzzles } from "../commands/puzzle.ts";
import { showReplay } from "../commands/replay.ts";
import { resumeGame } from "../commands/resume.ts";
import { showReview } from "../commands/review.ts";
import { showStats } from "../commands/stats.ts";
import { dailyProgress } from "../files/history.ts";
import { hasGames } from "../files/history-paths.ts";
import type { Opened } from "../files/open-game.ts";
import { latestFinished, unfinishedGames } from "../files/results.ts";
import { headingOf } from "../play/heading.ts";
import { playAgain, playSeed } from "../play/play-game.ts";
import { dailyPuzzle, practicePuzzles } from "../play/puzzle-sources.ts";
import { BACK, choose, type Entry } from "./choose.ts";

const MOST_LISTED = 8;

/** A report that cannot be made is no reason to leave the menu. */
async function stayAfter(report: Promise<void>): Promise<boolean> {
  await report.catch((error: unknown) => complain(causeOf(error)));
  return true;
}

function savedEntries(games: Iterable<Opened>, run: (opened: Opened) => Promise<boolean>): Entry[] {
  const entries: Entry[] = [];
  for (const opened of games) {
    const { edition, outcome, view } = opened.match;
    const standing = outcome ? edition.voice.scale.result(outcome) : edition.voice.moment(view);
    entries.push({
      name: edition.game,
      summary: `${standing}. ${headingOf(opened.match)}`,
      run: () => run(opened),
    });
    if (entries.length === MOST_LISTED) break;
  }
  return entries;
}

async function chooseSaved(input: Input, title: string, entries: readonly Entry[]): Promise<boolean> {
  if (entries.length === 0) show([line("There are none.")]);
  const heading = entries.length === MOST_LISTED ? `${title}: the latest ${MOST_LISTED}` : title;
  return entries.length === 0 || choose(input, heading, [...entries, BACK]);
}

export function continueGame(input: Input): Promise<boolean> {
  const entries = savedEntries(
    unfinishedGames(),
    async (from) => (await resumeGame(from, { input })) && playAgain(from.match.edition, { input }),
  );
  return entries.length === 1 && entries[0]
    ? entries[0].run()
    : chooseSaved(input, "Unfinished games", entries);
}

export async function todaysPuzzle(input: Input): Promise<boolean> {
  return askPuzzles([await dailyPuzzle()].values(), input);
}

function nameOf(edition: Edition): string {
  return GAMES.includes(edition) ? edition.game : edition.rules;
}

function newGame(edition: Edition, input: Input): Entry {
  return {
    name: nameOf(edition),
    summary: GAMES.includes(edition) ? edition.tagline : `${editionTitle(edition)}. ${edition.rulesTagline}`,
    run: async () =>
      (await playSeed(edition.start(freshSeed(Math.random)), { input })) && playAgain(edition, { input }),
  };
}

function everyChallenge(input: Input): Promise<boolean> {
  const today = localDate(new Date());
  const entries = MENU_ORDER.map((edition) => ({
    name: nameOf(edition),
    summary: `${editionTitle(edition)}. ${dailyProgress(edition, today)}`,
    // The menu may have stood open overnight.
    run: () => playSeed(edition.start(dailySeed(edition, localDate(new Date()))), { input }),
  }));
  return choose(input, `Challenges for ${today}`, [...entries, BACK]);
}

function everyCard(input: Input): Promise<boolean> {
  const entries = MENU_ORDER.map((edition) => ({
    name: nameOf(edition),
    summary: editionTitle(edition),
    run: () => learn(edition, input),
  }));
  return choose(input, "Strategy cards", [...entries, BACK]);
}

function pastGames(input: Input): Entry[] {
  const onFinished = (run: (opened: Opened) => Promise<boolean>) => (): Promise<boolean> =>
    chooseSaved(input, "Finished games", savedEntries(latestFinished(), run));
  return [
    {
      name: "review",
      summary: "Skill and luck in a finished game.",
      run: onFinished(({ match, path }) => stayAfter(showReview(match, { rulesPath: path }, true))),
    },
    {
      name: "replay",
      summary: "Watch a finished game again.",
      run: onFinished(({ match }) => showReplay(match, input)),
    },
    { name: "stats", summary: "Your results, progress and streaks.", run: () => stayAfter(showStats()) },
  ];
}

export function more(input: Input): Promise<boolean> {
  return choose(input, "A game on a new seed, and more", [
    ...MENU_ORDER.map((edition) => newGame(edition, input)),
    {
      name: "daily",
      summary: "Today's challenge under each set of rules.",
      run: () => everyChallenge(input),
    },
    { name: "learn", summary: "A strategy card, one rule at a time.", run: () => everyCard(input) },
    {
      name: "puzzles",
      summary: "The rules that you break, then new positions.",
      run: () => askPuzzles(practicePuzzles(), input),
    },
    ...(hasGames("finished") ? pastGames(input) : []),
    BACK,
  ]);
}
