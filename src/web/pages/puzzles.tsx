import type { TargetedSubmitEvent, VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { dailyPuzzleSeed, nextOwnPuzzle, puzzleEdition } from "../../coach/puzzle-position.ts";
import { localDate } from "../../engine/daily.ts";
import { editionTitle } from "../../engine/edition.ts";
import { gameLink } from "../../engine/links.ts";
import { freshSeed, typedSeed } from "../../engine/seeds.ts";
import { EDITIONS, PUZZLE_EDITIONS } from "../../games/index.ts";
import { GameRow } from "../parts/game-row.tsx";
import { Page } from "../parts/page.tsx";
import { Card, upTo } from "../parts/stage.tsx";
import { useAnswer } from "../parts/waiting.tsx";
import { dayName, useToday } from "../shell/today.ts";
import { ownMistakes, puzzleTries } from "../storage/progress.ts";
import { puzzleLink } from "./puzzle.tsx";

const DAYS_AT_A_TIME = 3;

function DailyPuzzles(): VNode {
  const today = useToday();
  const [days, setDays] = useState(DAYS_AT_A_TIME);
  const [tries] = useAnswer(puzzleTries);
  return (
    <Card title="The daily puzzle">
      <ul class="games across">
        {upTo(days).map((ago) => {
          const noon = new Date(`${today}T12:00`);
          noon.setDate(noon.getDate() - ago);
          const date = localDate(noon);
          const seed = dailyPuzzleSeed(date);
          const tried = tries?.findLast(({ id }) => id === seed);
          return (
            <GameRow
              key={date}
              edition={puzzleEdition(PUZZLE_EDITIONS, seed)}
              link={puzzleLink(seed)}
              standing={tried ? (tried.solved ? "solved" : "missed") : ""}
              note={ago === 0 ? "Today" : dayName(date)}
            />
          );
        })}
      </ul>
      <div class="row" data-repeats>
        <button type="button" onClick={() => setDays(days + 2 * DAYS_AT_A_TIME)}>
          Earlier days
        </button>
      </div>
    </Card>
  );
}

function openSeed(event: TargetedSubmitEvent<HTMLFormElement>): void {
  event.preventDefault();
  const fields = new FormData(event.currentTarget);
  const seed = typedSeed(String(fields.get("seed"))) || freshSeed(Math.random);
  location.hash = puzzleLink(seed, EDITIONS[Number(fields.get("edition"))]);
}

export function PuzzlesPage(): VNode {
  return (
    <Page title="Puzzles" subtitle="One position, in which the easy move is wrong.">
      <div class="stack">
        <DailyPuzzles />
        <Card title="From your own games">
          <p class="quiet">The positions in which you gave the most away. One that you miss comes back.</p>
          <div class="row">
            <a class="button primary" href="#/mistakes">
              Mend a mistake
            </a>
          </div>
        </Card>
        <Card title="Any seed">
          <form class="seed-form" onSubmit={openSeed}>
            <label>
              Game
              <select name="edition">
                <option value={-1}>Any</option>
                {EDITIONS.map((edition, index) => (
                  <option key={index} value={index}>
                    {editionTitle(edition)}
                  </option>
                ))}
              </select>
            </label>
            <label>
              Seed, or none for a fresh one
              <input
                name="seed"
                autocomplete="off"
                autocapitalize="none"
                autocorrect="off"
                spellcheck={false}
              />
            </label>
            <button type="submit">Open its puzzle</button>
          </form>
        </Card>
      </div>
    </Page>
  );
}

/** The next of the player's own puzzles, and why it is not simply shown, if there is a reason. */
async function nextMistake(): Promise<{ link: string | null; why: string | null }> {
  const mistakes = await ownMistakes();
  const [tries, now] = [await puzzleTries(), new Date().toISOString()];
  const next = nextOwnPuzzle(mistakes, tries, now);
  if (!next) {
    const why =
      mistakes.length > 0
        ? "You have mended every clear mistake in your games. Play on, and there will be more."
        : "No clear mistake was found in your finished games. Finish a game, and its mistakes become puzzles.";
    return { link: null, why };
  }
  const missedToday = tries.some(({ id, at }) => id === next.id && at.slice(0, 10) === now.slice(0, 10));
  return {
    link: gameLink("mistake", next.match, next.at),
    why: missedToday ? "That is all for today. The ones that you missed come back tomorrow." : null,
  };
}

/** Leads on to the next of the player's own puzzles, whose link then survives a reload. */
export function MistakesPage(): VNode {
  const [next] = useAnswer(nextMistake);
  useLayoutEffect(() => {
    if (next?.link && !next.why) location.replace(next.link);
  }, [next]);
  return (
    <Page title="Your own puzzles">
      <div class="card stack narrow">
        <p role="status">{next?.why ?? "The coach is going through your games…"}</p>
        {next?.why && (
          <div class="row spread">
            <a class="button primary" href={puzzleLink(freshSeed(Math.random))}>
              A fresh puzzle
            </a>
            <a class="button" href={next.link ?? "#/"}>
              {next.link ? "A missed one, now" : "Play a game"}
            </a>
          </div>
        )}
      </div>
    </Page>
  );
}
