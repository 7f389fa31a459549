import "../styles/review.css";
import type { ComponentChildren, VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { gameLink } from "../../engine/links.ts";
import type { Match } from "../../engine/match.ts";
import { orThrow } from "../../engine/refusal.ts";
import { rewind, type Step, takeStep } from "../../engine/replay.ts";
import { screenOf } from "../shell/screens.ts";
import { useAddress } from "./use-address.ts";

/** More than anyone makes by hand. A bot's save may hold 70,000, and each step holds a whole view. */
const MOST_STEPS_SHOWN = 2000;

/** A place in a recorded game. */
export interface Cursor {
  readonly match: Match;
  /** The number of moves made. */
  readonly at: number;
  readonly position: Match;
  /** The latest of the moves that led there. */
  readonly steps: readonly Step[];
  goTo(at: number): void;
}

function playedTo(match: Match, at: number): Pick<Cursor, "position" | "steps"> {
  const from = Math.max(0, at - MOST_STEPS_SHOWN);
  const position = rewind(match, from);
  const steps: Step[] = [];
  for (const action of match.actions.slice(from, at))
    steps.push(orThrow(takeStep(position, action, steps.at(-1)?.after)));
  return { position, steps };
}

export function useCursor(page: "replay" | "review", match: Match, first: number): Cursor {
  const [at, setAt] = useState(first);
  useAddress(() => gameLink(page, match, at), at);
  const shown = useMemo(() => playedTo(match, at), [match, at]);
  return { match, at, ...shown, goTo: (to) => setAt(Math.max(0, Math.min(match.actions.length, to))) };
}

/** The position at the cursor, with a panel beside it. */
export function Viewer({ cursor, children }: { cursor: Cursor; children: ComponentChildren }): VNode {
  const { Table } = screenOf(cursor.match.edition);
  return (
    <Table match={cursor.position} steps={cursor.steps} play={null}>
      {children}
    </Table>
  );
}

export function Stepper({ cursor: { match, at, goTo } }: { cursor: Cursor }): VNode {
  const last = match.actions.length;
  return (
    <div class="stepper" data-repeats>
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

export function TryAgain({ cursor: { match, at, position } }: { cursor: Cursor }): VNode {
  const over = position.outcome !== null;
  return (
    <a class="button primary" href={gameLink("try", match, over ? 0 : at)}>
      Try again from {over ? "the start" : "here"}
    </a>
  );
}
