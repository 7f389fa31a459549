import { dailySeed, localDate } from "../../engine/daily.ts";
import { type Edition, editionTitle } from "../../engine/edition.ts";
import { GAP, line, table } from "../../engine/passage.ts";
import { freshSeed } from "../../engine/seeds.ts";
import type { Named } from "../../engine/words.ts";
import { GAMES, MENU_ORDER } from "../../games/index.ts";
import { askFor } from "../../node/io/ask.ts";
import { type Input, standardInput } from "../../node/io/input.ts";
import { show } from "../../node/io/screen.ts";
import { hasGames } from "../files/history-paths.ts";
import type { Opened } from "../files/open-game.ts";
import { headingOf } from "../heading.ts";
import { playAgain, playSeed } from "../play-game.ts";

/** A row of a menu. `run` gives false when the player leaves. */
interface Entry extends Named {
  readonly summary: string;
  run(): Promise<boolean>;
}

const MOST_LISTED = 8;
const BACK: Entry = { name: "back", summary: "Return to the menu.", run: async () => true };

/** Runs the entry that the player picks by number or name. */
async function choose(input: Input, title: string, entries: readonly Entry[]): Promise<boolean> {
  const rows = entries.map(({ name, summary }, index) => [String(index + 1), name, summary]);
  show([GAP, line(title, "heading"), table([], "rll", rows), GAP]);
  const numbered = entries.map((entry, index) => ({ ...entry, aliases: [String(index + 1)] }));
  const question = {
    text: 'Type a number or a name, or "exit":',
    advice: `The numbers go from 1 to ${entries.length}.`,
  };
  const entry = await askFor(input, question, numbered);
  if (entry) show([GAP]);
  return entry ? entry.run() : false;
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
  return entries.length === 0 || choose(input, title, [...entries, BACK]);
}

async function continueGame(input: Input): Promise<boolean> {
  const { unfinishedGames } = await import("../files/history.ts");
  const entries = savedEntries(
    unfinishedGames(),
    async (from) =>
      (await (await import("./resume.ts")).resumeGame(from, { input })) &&
      playAgain(from.match.edition, { input }),
  );
  return entries.length === 1 && entries[0]
    ? entries[0].run()
    : chooseSaved(input, "Unfinished games", entries);
}

async function replayGame(input: Input): Promise<boolean> {
  const [{ latestFinished }, { showReplay }] = await Promise.all([
    import("../files/results.ts"),
    import("./replay.ts"),
  ]);
  return chooseSaved(
    input,
    "Finished games",
    savedEntries(latestFinished(), ({ match }) => showReplay(match, input)),
  );
}

function nameOf(edition: Edition): string {
  return GAMES.includes(edition) ? edition.game : edition.rules;
}

function gameEntry(input: Input, edition: Edition): Entry {
  return {
    name: nameOf(edition),
    summary: GAMES.includes(edition) ? edition.tagline : `${editionTitle(edition)}. ${edition.rulesTagline}`,
    run: async () =>
      (await playSeed(edition.start(freshSeed(Math.random)), { input })) && playAgain(edition, { input }),
  };
}

async function dailyGame(input: Input): Promise<boolean> {
  const { dailyProgress } = await import("../files/history.ts");
  const today = localDate(new Date());
  const entries = MENU_ORDER.map((edition) => ({
    name: nameOf(edition),
    summary: `${editionTitle(edition)}. ${dailyProgress(edition, today)}`,
    // The menu may have stood open overnight.
    run: () => playSeed(edition.start(dailySeed(edition, localDate(new Date()))), { input }),
  }));
  return choose(input, `Challenges for ${today}: the same luck for everyone`, [...entries, BACK]);
}

async function showStats(): Promise<boolean> {
  await (await import("./stats.ts")).showStats();
  return true;
}

async function openBrowser(input: Input): Promise<boolean> {
  const { serve } = await import("./web.ts");
  input.release();
  await serve();
  return false;
}

function mainEntries(input: Input): Entry[] {
  const ifAny = (kind: "playing" | "finished", ...entries: Entry[]): Entry[] =>
    hasGames(kind) ? entries : [];
  return [
    ...MENU_ORDER.map((edition) => gameEntry(input, edition)),
    { name: "daily", summary: "Today's challenges.", run: () => dailyGame(input) },
    { name: "browser", summary: "Play in the browser, with pictures.", run: () => openBrowser(input) },
    ...ifAny("playing", {
      name: "continue",
      summary: "Go on with an unfinished game.",
      run: () => continueGame(input),
    }),
    ...ifAny(
      "finished",
      { name: "replay", summary: "Watch a finished game again.", run: () => replayGame(input) },
      { name: "stats", summary: "Your results, bests and streaks.", run: showStats },
    ),
  ];
}

export async function menu(): Promise<void> {
  const input = standardInput();
  while (await choose(input, "Hindsight: three small games of decision and luck", mainEntries(input)));
}
