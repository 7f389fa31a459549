import type { ComponentChildren, VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Match } from "../../engine/match.ts";
import { rewind, stepsOf } from "../../engine/replay.ts";
import { screenOf } from "../games/screens.ts";
import { gameLink, playLink, showAddress } from "../shell/links.ts";
import { tryAgain } from "../storage/history.ts";

/** A place in a recorded game. `at` is the number of moves made. */
export interface Cursor {
  readonly match: Match;
  readonly at: number;
  goTo(at: number): void;
}

/** Keeps the place in the address, so that a reload comes back to it. */
export function useCursor(page: "replay" | "review", match: Match, first: number): Cursor {
  const [at, setAt] = useState(first);
  useEffect(() => {
    const here = location.hash;
    // Browsers limit how often an address may change, and a dragged slider would pass that limit.
    const timer = setTimeout(() => location.hash === here && showAddress(gameLink(page, match, at)), 200);
    return () => clearTimeout(timer);
  }, [at]);
  return { match, at, goTo: (to) => setAt(Math.max(0, Math.min(match.moves.length, to))) };
}

/** The position at the cursor, with a panel beside it. */
export function Viewer({
  cursor: { match, at },
  children,
}: {
  cursor: Cursor;
  children: ComponentChildren;
}): VNode {
  const position = useMemo(() => rewind(match, at), [match, at]);
  const { Table } = screenOf(match.edition);
  return (
    <Table match={position} steps={stepsOf(position)} play={null}>
      {children}
    </Table>
  );
}

export function Stepper({ cursor: { match, at, goTo } }: { cursor: Cursor }): VNode {
  const last = match.moves.length;
  return (
    <div class="stepper">
      <button type="button" aria-label="Previous move" aria-disabled={at === 0} onClick={() => goTo(at - 1)}>
        ←
      </button>
      <input
        type="range"
        aria-label="Moves made"
        aria-valuetext={`${at} of ${last}`}
        max={last}
        value={at}
        onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
      />
      <button type="button" aria-label="Next move" aria-disabled={at === last} onClick={() => goTo(at + 1)}>
        →
      </button>
    </div>
  );
}

export function TryAgain({ cursor: { match, at } }: { cursor: Cursor }): VNode {
  const over = match.outcome !== null && at === match.moves.length;
  function start(): void {
    location.hash = playLink(match, tryAgain(rewind(match, over ? 0 : at)));
  }
  return (
    <button type="button" class="primary" onClick={start}>
      Try again from {over ? "the start" : "here"}, as practice
    </button>
  );
}
