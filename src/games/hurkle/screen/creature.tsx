import type { VNode } from "preact";
import { upTo } from "../../../web/parts/stage.tsx";

const TUFTS = 18;
const FUR = upTo(TUFTS + 1)
  .map((tuft) => {
    const angle = (2 * Math.PI * tuft) / TUFTS;
    const point = `${(50 + 33 * Math.cos(angle)).toFixed(1)} ${(58 + 30 * Math.sin(angle)).toFixed(1)}`;
    return tuft === 0 ? `M${point}` : `A7 7 0 0 1 ${point}`;
  })
  .join("");

/** The Hurkle, in a box of 100 by 100. It beams when it is found, and gloats when it is not. */
export function Creature({ gloating }: { gloating?: boolean }): VNode {
  return (
    <g stroke-linecap="round">
      <path d="M39 32Q38 14 26 12M61 32Q62 16 74 10" fill="none" stroke="#5b35ad" stroke-width="3.5" />
      <circle cx="25" cy="12" r="6" fill="#ffd447" />
      <circle cx="75" cy="10" r="6" fill="#ffd447" />
      <path d="M28 94h12M60 94h12" stroke="#f59b3d" stroke-width="10" />
      <path d="M20 64Q8 60 6 46" class="wave" fill="none" stroke="#7446d1" stroke-width="9" />
      <path d="M80 64Q92 60 94 46" fill="none" stroke="#7446d1" stroke-width="9" />
      <path d={FUR} fill="#9466f2" stroke="#5b35ad" stroke-width="1.5" />
      <ellipse cx="50" cy="75" rx="19" ry="12" fill="#c9b0ff" />
      <path d="M24 62h4M72 62h4" stroke="#ff9ec4" stroke-width="7" />
      <g class="blink">
        <circle cx="38" cy="49" r="11" fill="#fff" />
        <circle cx="40" cy="50" r="5.5" fill="#26143f" />
        <circle cx="42" cy="47.5" r="2" fill="#fff" />
        {gloating ? (
          <path d="M55 51q8-8 16 0" fill="none" stroke="#26143f" stroke-width="3" />
        ) : (
          <>
            <circle cx="62" cy="49" r="11" fill="#fff" />
            <circle cx="60" cy="50" r="5.5" fill="#26143f" />
            <circle cx="62" cy="47.5" r="2" fill="#fff" />
          </>
        )}
      </g>
      {gloating ? (
        <>
          <path d="M46 67v7a6 6 0 0 0 12 0v-8z" fill="#ff6f9c" />
          <path d="M39 64q11 7 23-1" fill="none" stroke="#26143f" stroke-width="3" />
        </>
      ) : (
        <>
          <path d="M39 64h22a11 12 0 0 1-22 0" fill="#26143f" />
          <path d="M44 73q6-6 12 0-6 5-12 0" fill="#ff6f9c" />
          <path d="M43 64h6v4h-6z" fill="#fff" />
        </>
      )}
    </g>
  );
}
