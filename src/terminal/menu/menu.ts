// The first menu. What lies a step away from it is loaded when it is chosen.
import { dailySeed, localDate } from "../../engine/daily.ts";
import { DEFAULT_RULES, type Edition } from "../../engine/edition.ts";
import type { Match } from "../../engine/match.ts";
import { freshSeed } from "../../engine/seeds.ts";
import { LEADING } from "../../games/index.ts";
import { keysAt } from "../../history/store.ts";
import { type Input, standardInput } from "../../node/io/input.ts";
import { FILE_NAMES, hasGames } from "../files/history-paths.ts";
import { playAgain, playSeed } from "../play/play-game.ts";
import { choose, type Entry } from "./choose.ts";

const submenus = (): Promise<typeof import("./submenus.ts")> => import("./submenus.ts");

function challengeOf(edition: Edition): Match {
  return edition.start(dailySeed(edition, localDate(new Date())));
}

/** The try at today's challenge that counts or, where all have become practice, the earliest. */
async function todaysTry(edition: Edition): Promise<Match | undefined> {
  const challenge = challengeOf(edition);
  if (keysAt(FILE_NAMES, challenge).length === 0) return undefined;
  const { HISTORY } = await import("../files/history.ts");
  return (HISTORY.firstTryAt(challenge) ?? HISTORY.triesAt(challenge)[0])?.match;
}

function summaryOf(edition: Edition, tried: Match | undefined): string {
  if (!tried) return edition.rules === DEFAULT_RULES ? edition.tagline : edition.rulesTagline;
  if (tried.marks.practice) return "Today: only practice. Play a new game.";
  if (!tried.outcome) return "Go on with today's challenge.";
  return `Today: ${edition.voice.scale.result(tried.outcome)}. Play a new game.`;
}

/** Today's challenge or, once that is done, a new game. */
async function leadingEntry(edition: Edition, input: Input): Promise<Entry> {
  return {
    name: edition.game,
    summary: summaryOf(edition, await todaysTry(edition)),
    async run() {
      // Asked again, since the menu may have stood open overnight.
      const tried = await todaysTry(edition);
      const done = tried?.outcome || tried?.marks.practice;
      const match = done ? edition.start(freshSeed(Math.random)) : challengeOf(edition);
      return (await playSeed(match, { input })) && playAgain(edition, { input });
    },
  };
}

async function openBrowser(input: Input): Promise<boolean> {
  const { serve } = await import("../commands/web.ts");
  input.release();
  await serve();
  return false;
}

async function entries(input: Input): Promise<Entry[]> {
  const continuing = {
    name: "continue",
    summary: "Go on with an unfinished game.",
    run: async () => (await submenus()).continueGame(input),
  };
  return [
    ...(await Promise.all(LEADING.map((edition) => leadingEntry(edition, input)))),
    {
      name: "puzzle",
      summary: "Find the best move in one position.",
      run: async () => (await submenus()).todaysPuzzle(input),
    },
    {
      name: "more",
      summary: "Other rules and seeds, your mistakes, replays and stats.",
      run: async () => (await submenus()).more(input),
    },
    { name: "browser", summary: "Play in the browser, with pictures.", run: () => openBrowser(input) },
    ...(hasGames("playing") ? [continuing] : []),
  ];
}

export async function menu(): Promise<void> {
  const input = standardInput();
  const title = "Hindsight: today's challenges, with the same luck for everyone";
  while (await choose(input, title, await entries(input)));
}
