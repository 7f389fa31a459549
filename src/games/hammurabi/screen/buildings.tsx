import type { VNode } from "preact";
import { upTo } from "../../../web/parts/stage.tsx";

// Everything here stands on y = 0, and is moved into place by the city.

export function Ziggurat({ banners }: { banners: boolean }): VNode {
  return (
    <>
      {[112, 84, 56].map((half, tier) => (
        <g key={half} transform={`translate(0 ${-36 * tier})`}>
          <path d={`M${-half} 0l8-36H${half - 8}l8 36z`} fill="var(--brick)" />
          <path d={`M${half - 30} 0l-5-36h27l8 36z`} fill="var(--brick-shade)" />
          <path
            d={`M${14 - half} -16H${half - 32}`}
            stroke="var(--brick-shade)"
            stroke-width="20"
            stroke-dasharray="3 11"
          />
          <path d={`M${6 - half} -35H${half - 6}`} stroke="var(--plaster)" stroke-width="4" />
          {banners && (
            <path
              class="pop"
              d={`M${12 - half} -36v-26l16 5-14 5v16M${half - 14} -36v-26l16 5-14 5v16`}
              fill="#e3362d"
            />
          )}
        </g>
      ))}
      <path d="M-26-108v-30h52v30z" fill="#2456a6" />
      <path d="M-26-140h52" stroke="#f5c542" stroke-width="6" stroke-dasharray="7.4 3.7" />
      <path d="M-7-108v-14a7 7 0 0 1 14 0v14z" fill="#f5c542" />
      <path d="M-19 0l9-108h20l9 108z" fill="var(--plaster)" />
      <path d="M0 0v-108" stroke="var(--brick-shade)" stroke-width="16" stroke-dasharray="1.5 4.5" />
    </>
  );
}

export function House({ kind, stricken }: { kind: number; stricken: boolean }): VNode {
  const height = 22 + (kind % 3) * 7;
  return (
    <>
      <path d={`M-17 0v${-height}h34V0z`} fill={kind % 2 ? "var(--plaster)" : "var(--brick)"} />
      <path d={`M9 0v${-height}h8V0zM-19 ${-height}h38v-3h-38z`} fill="var(--brick-shade)" />
      <path d="M-11 0v-10a4 4 0 0 1 8 0V0z" fill="#4a2a17" />
      <path d={`M0 ${7 - height}h5v6H0z`} fill="var(--window)" />
      {stricken && <path d="m-13-16 12 12m0-12-12 12" stroke="#d3261b" stroke-width="2.5" />}
    </>
  );
}

export function Palm(): VNode {
  return (
    <>
      <path d="M0 0q5-26 1-52" fill="none" stroke="#6d4322" stroke-width="4" />
      {upTo(6).map((frond) => (
        <path
          key={frond}
          d="M0 0q14-14 30 2Q14-5 0 0"
          fill="var(--palm)"
          transform={`translate(1 -52) scale(${frond % 2 ? -1 : 1} 1) rotate(${(frond >> 1) * 36 - 44})`}
        />
      ))}
    </>
  );
}

/** Cut away, to show how full it is, from 0 to 1. */
export function Granary({ fullness }: { fullness: number }): VNode {
  return (
    <>
      <path d="M-44 0v-58q0-44 44-54 44 10 44 54V0z" fill="var(--plaster)" />
      <path d="M30 0v-58q0-42-30-54 44 10 44 54V0z" fill="var(--brick)" />
      <path d="M-9-110h18v-7H-9z" fill="var(--brick-shade)" />
      <path d="M-29-6v-74h52v74z" fill="#4a2a17" />
      <path
        class="grain"
        d="M-29 0v-66q26-16 52 0V0z"
        fill="#f7c948"
        style={{ transform: `translateY(-6px) scaleY(${fullness})` }}
      />
      <path
        d="M-29-6v-74h52v74zM-29-31h8M-29-56h8"
        fill="none"
        stroke="var(--brick-shade)"
        stroke-width="3"
      />
    </>
  );
}
