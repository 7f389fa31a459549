import type { VNode } from "preact";
import type { Play } from "../../../web/parts/screen.ts";
import {
  type Board,
  type Guess,
  guessAt,
  type HurkleView,
  type Square,
  sameSquare,
  spell,
  squareOf,
} from "../board.ts";
import { bearing, contains, rangeAfter } from "../range.ts";
import { Creature } from "./creature.tsx";
import { Bush, Twigs } from "./meadow.tsx";

export interface BoardProps {
  readonly board: Board;
  readonly view: HurkleView;
  readonly play: Play | null;
}

function Signpost({ hint }: Guess): VNode {
  const { dx, dy } = bearing(hint);
  const degrees = (Math.atan2(-dy, dx) * 180) / Math.PI;
  return (
    <g class="pop">
      <path class="post" d="M50 60v38" stroke="#7a4a25" stroke-width="8" />
      <circle cx="50" cy="50" r="33" fill="#fff8e6" stroke="#7a4a25" stroke-width="5" />
      <path d="M28 43h21V31l25 19-25 19V57H28z" fill="#c2410c" transform={`rotate(${degrees} 50 50)`} />
    </g>
  );
}

/** One hiding place, on the line or on the map. `skipped` leaves it out of the Tab order. */
export function Place({
  board,
  view,
  play,
  square,
  skipped,
}: BoardProps & { square: Square; skipped?: boolean }): VNode {
  const name = spell(board.place(square));
  const guess = guessAt(view, square);
  const hurkle = view.hidingPlace !== null && sameSquare(squareOf(view.hidingPlace), square);
  const possible = contains(rangeAfter(board, view.guesses), square);
  const state = hurkle ? "hurkle" : guess ? "tried" : possible ? "possible" : "ruled-out";
  const labels = {
    hurkle: `${name}: the Hurkle`,
    tried: `${name}: tried, go ${guess?.hint}`,
    possible: name,
    "ruled-out": `${name}: ruled out`,
  };
  return (
    <button
      type="button"
      class={`place ${state}`}
      aria-label={labels[state]}
      disabled={!play}
      tabIndex={skipped ? -1 : 0}
      onClick={() => play?.(name)}
    >
      <svg viewBox="0 0 100 100" aria-hidden="true">
        {state === "hurkle" && (
          <g class="pop">
            <Creature gloating={!guess} />
          </g>
        )}
        {state === "tried" && guess && <Signpost {...guess} />}
        {state === "possible" && <Bush kind={square.x + 5 * square.y} />}
        {state === "ruled-out" && <Twigs />}
      </svg>
      <span class="number">{name}</span>
    </button>
  );
}
