import type { TargetedEvent, TargetedKeyboardEvent, VNode } from "preact";
import { useState } from "preact/hooks";
import { upTo } from "../../../web/parts/stage.tsx";
import { type Square, sameSquare } from "../board.ts";
import { middleOf, rangeAfter } from "../range.ts";
import { Meadow } from "./meadow.tsx";
import { type BoardProps, Place } from "./place.tsx";

const ARROWS: Readonly<Record<string, Square>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: 1 },
  ArrowDown: { x: 0, y: -1 },
};

/** Every place, north first. The whole board is one stop for Tab, and the arrow keys move within it. */
function Places(props: BoardProps): VNode {
  const { width, height } = props.board;
  const squares = upTo(width * height).map((index) => ({
    x: index % width,
    y: height - 1 - Math.floor(index / width),
  }));
  const [focused, setFocused] = useState(() => middleOf(rangeAfter(props.board, [])));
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

/** More places than this leave a finger no room on a phone, so the line is folded into rows. */
const LONGEST_ROW = 12;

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
  const axis = (name: string, length: number): VNode => (
    <div class={`axis ${name}`} aria-hidden="true">
      {upTo(length).map((index) => (
        <span key={index}>{index}</span>
      ))}
    </div>
  );
  return (
    <div class="hurkle-art map-board" style={{ "--across": props.board.width }}>
      <p class="legend">
        <span>↑ y, to the north</span>
        <svg viewBox="0 0 40 40" aria-hidden="true">
          <circle cx="20" cy="20" r="12" fill="none" stroke="currentColor" />
          <path d="m20 1 4 15 15 4-15 4-4 15-4-15-15-4 15-4z" fill="currentColor" />
          <path d="m20 1 4 15-4 4-4-4z" fill="#e0562b" />
        </svg>
        <span>x, to the east →</span>
      </p>
      {axis("y", props.board.height)}
      <Places {...props} />
      {axis("x", props.board.width)}
    </div>
  );
}
