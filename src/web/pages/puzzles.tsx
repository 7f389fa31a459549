import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { dailyPuzzleSeed, nextOwnPuzzle, puzzleEdition } from "../../coach/puzzle-position.ts";
import { localDate } from "../../engine/daily.ts";
import { isRefusal, type Refusal, refuse } from "../../engine/refusal.ts";
import { freshSeed } from "../../engine/seeds.ts";
import { PUZZLE_EDITIONS } from "../../games/index.ts";
import { GameRow } from "../parts/game-row.tsx";
import { Page } from "../parts/page.tsx";
import { puzzleLink } from "../parts/puzzle-link.ts";
import { SeedForm } from "../parts/seed-form.tsx";
import { Card, upTo } from "../parts/stage.tsx";
import { useAnswer, Waiting } from "../parts/waiting.tsx";
import { dayName, today, useToday } from "../shell/today.ts";
import { ownMistakes, puzzleTries } from "../storage/progress.ts";
import { standingOfTry } from "./puzzle.tsx";

const DAYS_AT_A_TIME = 3;

function DailyPuzzles(): VNode {
  const latest = useToday();
  const [days, setDays] = useState(DAYS_AT_A_TIME);
  const [tries] = useAnswer(puzzleTries);
  return (
    <Card title="The daily puzzle">
      <ul class="games across">
        {upTo(days).map((ago) => {
          const noon = new Date(`${latest}T12:00`);
          noon.setDate(noon.getDate() - ago);
          const date = localDate(noon);
          const seed = dailyPuzzleSeed(date);
          const tried = tries?.findLast(({ id }) => id === seed);
          return (
            <GameRow
              key={date}
              edition={puzzleEdition(PUZZLE_EDITIONS, seed)}
              link={puzzleLink(seed)}
              standing={standingOfTry(tried)}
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

export function PuzzlesPage(): VNode {
  return (
    <Page title="Puzzles" subtitle="One position, which turns on one move.">
      <div class="stack">
        <DailyPuzzles />
        <Card title="From your own games">
          <p class="quiet">The rules that you broke, in new positions. One that you miss comes back.</p>
          <div class="row">
            <a class="button primary" href="#/mistakes">
              Practise what you got wrong
            </a>
          </div>
        </Card>
        <Card title="Any seed">
          <SeedForm action="Open its puzzle" anyGame linkFor={puzzleLink} />
        </Card>
      </div>
    </Page>
  );
}

interface NextMistake {
  readonly link: string | null;
  /** What to say in place of going straight to `link`. */
  readonly message: string | null;
}

async function nextMistake(): Promise<NextMistake | Refusal> {
  const { mistakes, failure } = await ownMistakes();
  const tries = await puzzleTries();
  const isToday = (time: string): boolean => localDate(new Date(time)) === today();
  const next = nextOwnPuzzle(mistakes, tries, isToday);
  if (!next) {
    const message =
      mistakes.length > 0
        ? "You have mended every clear mistake in your games. Play on, and there will be more."
        : "No clear mistake was found in your finished games. Finish a game, and its mistakes become puzzles.";
    return failure
      ? refuse(`Some of your games are not graded, so their mistakes are not known. ${failure.refusal}`)
      : { link: null, message };
  }
  const missedToday = tries.some(({ id, at }) => id === next.id && isToday(at));
  return {
    link: puzzleLink(next.id, next.match.edition, { topic: next.topic, own: true }),
    message: missedToday ? "That is all for today. The ones that you missed come back tomorrow." : null,
  };
}

/** Leads on to the next of the player's own puzzles, whose link then survives a reload. */
export function MistakesPage(): VNode {
  const [answer, askAgain] = useAnswer(nextMistake);
  const next = isRefusal(answer) ? null : answer;
  useLayoutEffect(() => {
    if (next?.link && !next.message) location.replace(next.link);
  }, [next]);
  return (
    <Page title="Your own puzzles">
      <div role="status">
        {next?.message ? (
          <div class="card stack narrow">
            <p>{next.message}</p>
            <div class="row spread">
              <a class="button primary" href={puzzleLink(freshSeed(Math.random))}>
                A fresh puzzle
              </a>
              <a class="button" href={next.link ?? "#/"}>
                {next.link ? "A missed one, now" : "Play a game"}
              </a>
            </div>
          </div>
        ) : (
          <Waiting
            doing="The coach is going through your games…"
            failure={isRefusal(answer) ? answer : null}
            askAgain={askAgain}
          />
        )}
      </div>
    </Page>
  );
}
