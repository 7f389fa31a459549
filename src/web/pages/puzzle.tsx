import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { dailyPuzzleSeed, type PuzzleTry, puzzleEdition } from "../../coach/puzzle-position.ts";
import { localDate } from "../../engine/daily.ts";
import { editionTitle } from "../../engine/edition.ts";
import { DAMAGED_LINK, type Link, matchIn } from "../../engine/links.ts";
import { fromSave } from "../../engine/load.ts";
import type { Match } from "../../engine/match.ts";
import { isRefusal, type Refusal } from "../../engine/refusal.ts";
import { freshSeed } from "../../engine/seeds.ts";
import { printable } from "../../engine/wording.ts";
import { CATALOG } from "../../games/catalog.ts";
import { PUZZLE_EDITIONS } from "../../games/index.ts";
import { askCoach } from "../coach/ask.ts";
import { Copyable } from "../parts/copyable.tsx";
import { Dialog } from "../parts/dialog.tsx";
import { BadLink, Page } from "../parts/page.tsx";
import { Puzzle } from "../parts/puzzle.tsx";
import { type Focus, puzzleLink } from "../parts/puzzle-link.ts";
import { Primer, RulesButton } from "../parts/rules.tsx";
import { useAnswer, Waiting } from "../parts/waiting.tsx";
import { inFull, showAddress } from "../shell/links.ts";
import { dayName, today } from "../shell/today.ts";
import { notePuzzleTry, puzzleTries } from "../storage/progress.ts";

/** A game that stands for the puzzle's seed and rules. An address with no fields means today's. */
function seedIn(link: Link): Match | Refusal {
  if ([...link.fields].length > 0) return link.fields.has("seed") ? matchIn(link, CATALOG) : DAMAGED_LINK;
  const seed = dailyPuzzleSeed(today());
  return puzzleEdition(PUZZLE_EDITIONS, seed).start(seed);
}

/** The date of which this is the daily puzzle, or null. */
function dateOf({ edition, seed }: Match): string | null {
  const [date = ""] = /\d{4}-\d\d-\d\d$/.exec(seed) ?? [];
  const daily = seed === dailyPuzzleSeed(date) && edition === puzzleEdition(PUZZLE_EDITIONS, seed);
  return daily && localDate(new Date(`${date}T12:00`)) === date ? date : null;
}

export function standingOfTry(tried: PuzzleTry | null | undefined): string {
  return tried ? (tried.solved ? "solved" : "missed") : "";
}

/** How a daily puzzle went, and a way to note a try. As with a daily challenge, the first try stands. */
function useFirstTry(seed: string): [standing: string, note: (solved: boolean) => Promise<void>] {
  const stored = async (): Promise<PuzzleTry | undefined> =>
    (await puzzleTries()).find(({ id }) => id === seed);
  const [tried, readAgain] = useAnswer(stored);
  async function note(solved: boolean): Promise<void> {
    if (await stored()) return;
    notePuzzleTry(seed, solved);
    readAgain();
  }
  return [standingOfTry(tried), note];
}

function SharePuzzle({ link }: { link: string }): VNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" onClick={() => setOpen(true)}>
        Share
      </button>
      {open && (
        <Dialog title="Share this puzzle" onClose={() => setOpen(false)}>
          <Copyable label="A link to it, without the answer" lines={[inFull(link)]} />
        </Dialog>
      )}
    </>
  );
}

/** Puzzles put no game in the history, so the primer would otherwise come before each one. */
const introduced = new Set<string>();

function SeedsPuzzle({ start, focus }: { start: Match; focus: Focus | undefined }): VNode {
  const { edition, seed } = start;
  const link = puzzleLink(seed, edition, focus);
  const date = focus ? null : dateOf(start);
  const [position, askAgain] = useAnswer(async () => {
    const save = await askCoach("puzzle", start, focus?.topic);
    return isRefusal(save) ? save : fromSave(save, CATALOG);
  });
  const [standing, noteTry] = useFirstTry(seed);
  const [isNew] = useState(() => !introduced.has(edition.game));
  const [another] = useState(() =>
    focus?.own ? "#/mistakes" : puzzleLink(freshSeed(Math.random), date ? undefined : edition, focus),
  );
  useLayoutEffect(() => {
    introduced.add(edition.game);
    // A reload after midnight is to bring the same puzzle.
    showAddress(link);
  }, []);
  const tools = (
    <>
      <RulesButton edition={edition} />
      <SharePuzzle link={puzzleLink(seed, edition, focus && { topic: focus.topic })} />
    </>
  );
  const subtitle = (
    <span class="labels">
      <span>
        {editionTitle(edition)} ·{" "}
        {date ? dayName(date) : focus?.own ? "on what you got wrong" : <bdi>{`seed ${printable(seed)}`}</bdi>}
      </span>
      {date && standing && <span class="tag">{standing}</span>}
    </span>
  );
  return (
    <Page
      title={date ? "Daily puzzle" : focus?.own ? "Your own puzzle" : "Puzzle"}
      game={edition.game}
      subtitle={subtitle}
      tools={tools}
    >
      {position && !isRefusal(position) ? (
        <Puzzle
          position={position}
          byRule={focus !== undefined}
          onGraded={(solved) => (focus?.own ? notePuzzleTry(seed, solved) : date && noteTry(solved))}
          next={() => (
            <>
              <a class="button primary" href={another}>
                Another puzzle
              </a>
              <a class="button" href="#/puzzles">
                All puzzles
              </a>
            </>
          )}
        />
      ) : (
        <Waiting
          edition={edition}
          doing="The coach is looking for a hard position…"
          failure={position}
          askAgain={askAgain}
        />
      )}
      {isNew && <Primer edition={edition} />}
    </Page>
  );
}

export function PuzzlePage({ link }: { link: Link }): VNode {
  const [start] = useState(() => seedIn(link));
  const topic = link.fields.get("lesson");
  const focus = topic ? { topic, own: link.fields.has("own") } : undefined;
  return isRefusal(start) ? <BadLink {...start} /> : <SeedsPuzzle start={start} focus={focus} />;
}
