import type { VNode } from "preact";

function Die({ at, pips }: { at: string; pips: readonly (readonly [number, number])[] }): VNode {
  return (
    <g transform={at}>
      <rect x="-24" y="-24" width="48" height="48" rx="9" fill="#fffefb" />
      {pips.map(([x, y]) => (
        <circle key={`${x} ${y}`} cx={12 * x} cy={12 * y} r="4.5" fill="#1d2440" />
      ))}
    </g>
  );
}

/** For a game that draws none of its own. */
export function Cover(): VNode {
  return (
    <svg viewBox="0 0 320 120" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <rect width="320" height="120" fill="#1f6b4f" />
      <Die
        at="translate(130 58) rotate(-14)"
        pips={[
          [-1, -1],
          [0, 0],
          [1, 1],
        ]}
      />
      <Die
        at="translate(190 62) rotate(12)"
        pips={[
          [-1, -1],
          [1, -1],
          [-1, 1],
          [1, 1],
        ]}
      />
    </svg>
  );
}
