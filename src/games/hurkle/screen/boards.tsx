import type { TargetedEvent, TargetedKeyboardEvent, VNode } from "preact";
import { useState } from "preact/hooks";
import { upTo } from "../../../web/parts/stage.tsx";
import { type Square, sameSquare } from "../board.ts";
import { contains, middleOf, type Range, rangeAfter, sizeOf } from "../range.ts";
import { Meadow } from "./meadow.tsx";
import { type BoardProps, Place } from "./place.tsx";

const ARROWS: Readonly<Record<string, Square>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: 1 },
  ArrowDown: { x: 0, y: -1 },
};

/** More places than this in a row leave a finger no room on a phone. */
const LONGEST_ROW = 12;

/** A map that is too wide closes in on the squares that are left. */
function partShown({ board, view }: BoardProps): Range {
  return rangeAfter(board, board.height > 1 && board.width > LONGEST_ROW ? view.guesses : []);
}

/** The places, north first. The whole board is one stop for Tab, and the arrow keys move within it. */
function Places(props: BoardProps): VNode {
  const shown = partShown(props);
  const width = shown.east - shown.west + 1;
  const squares = upTo(sizeOf(shown)).map((index) => ({
    x: shown.west + (index % width),
    y: shown.north - Math.floor(index / width),
  }));
  const [visited, setFocused] = useState(() => middleOf(shown));
  const focused = contains(shown, visited) ? visited : middleOf(shown);
  const squareAt = ({ currentTarget, target }: TargetedEvent<HTMLElement>): Square =>
    squares[[...currentTarget.children].indexOf(target as Element)] ?? focused;

  function walk(event: TargetedKeyboardEvent<HTMLElement>): void {
    const arrow = ARROWS[event.key];
    if (!arrow || event.altKey || event.metaKey) return;
    event.preventDefault();
    const { x, y } = squareAt(event);
    const index = squares.findIndex((square) => sameSquare(square, { x: x + arrow.x, y: y + arrow.y }));
    event.currentTarget.querySelectorAll("button")[index]?.focus();
  }

  return (
    <fieldset
      class="places"
      aria-label="Hiding places. The arrow keys move between them."
      style={{ "--across": width }}
      onKeyDown={walk}
      onFocusIn={(event) => setFocused(squareAt(event))}
    >
      {squares.map((square, index) => (
        <Place key={index} {...props} square={square} skipped={!sameSquare(square, focused)} />
      ))}
    </fieldset>
  );
}

/** A line that is too long is folded into rows. */
export function LineBoard(props: BoardProps): VNode {
  if (props.board.width > LONGEST_ROW) {
    return (
      <div class="hurkle-art long-line">
        <Places {...props} />
      </div>
    );
  }
  return (
    <div class="hurkle-art line-board">
      <svg viewBox="0 0 640 360" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
        <Meadow />
      </svg>
      <Places {...props} />
    </div>
  );
}

export function MapBoard(props: BoardProps): VNode {
  const { west, east, south, north } = partShown(props);
  const across = east - west + 1;
  const axis = (name: string, first: number, last: number): VNode => (
    <div class={`axis ${name}`} aria-hidden="true">
      {upTo(last - first + 1).map((index) => (
        <span key={index}>{first + index}</span>
      ))}
    </div>
  );
  return (
    <div class="hurkle-art map-board" style={{ "--across": across, "--down": north - south + 1 }}>
      <p class="legend">
        <span>↑ y, to the north</span>
        <svg viewBox="0 0 40 40" aria-hidden="true">
          <circle cx="20" cy="20" r="12" fill="none" stroke="currentColor" />
          <path d="m20 1 4 15 15 4-15 4-4 15-4-15-15-4 15-4z" fill="currentColor" />
          <path d="m20 1 4 15-4 4-4-4z" fill="#e0562b" />
        </svg>
        <span>x, to the east →</span>
      </p>
      <div class="map">
        {axis("y", south, north)}
        <Places {...props} />
        {axis("x", west, east)}
      </div>
      {across > LONGEST_ROW + 1 && <p class="more">← The map scrolls sideways →</p>}
    </div>
  );
}
