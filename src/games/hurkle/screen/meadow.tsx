import type { VNode } from "preact";
import { upTo } from "../../../web/parts/stage.tsx";
import { Creature } from "./creature.tsx";

const BERRIES = ["#ff7a8a", "#ffd447", "#fff4f0"];

/** In a box of 100 by 100, standing on its lower edge. Each `kind` has its own berries. */
export function Bush({ kind }: { kind: number }): VNode {
  return (
    <g class="bush">
      <ellipse cx="50" cy="94" rx="44" ry="6" fill="#0003" />
      <path
        d="M20 94A19 19 0 0 1 15 58 22 22 0 0 1 38 30 21 21 0 0 1 74 40 20 20 0 0 1 88 64 17 17 0 0 1 80 94z"
        fill="var(--leaf)"
      />
      <path
        d="M22 62A17 17 0 0 1 41 37 16 16 0 0 1 68 44 15 15 0 0 1 55 64 16 16 0 0 1 22 62"
        fill="var(--leaf-lit)"
      />
      <path
        d={kind % 2 ? "M32 54h0M58 44h0M72 70h0M42 78h0" : "M46 46h0M68 58h0M26 74h0M56 78h0"}
        stroke={BERRIES[kind % BERRIES.length]}
        stroke-width="8"
        stroke-linecap="round"
      />
    </g>
  );
}

/** What is left of a hiding place that the hints rule out. */
export function Twigs(): VNode {
  return (
    <path
      d="M50 94V66M50 84 34 70M50 78 66 62M40 75l-2-12M60 68l10 2"
      fill="none"
      stroke="var(--twig)"
      stroke-width="4"
      stroke-linecap="round"
    />
  );
}

/** The land behind the bushes, 640 by 360. */
export function Meadow(): VNode {
  return (
    <>
      <rect width="640" height="360" fill="var(--sky)" />
      <ellipse cx="320" cy="230" rx="520" ry="150" fill="var(--sky-low)" />
      <g class="by-night" fill="#fff">
        {upTo(30).map((star) => (
          <circle
            key={star}
            cx={(star * star * 37 + 20) % 640}
            cy={(star * 53) % 130}
            r={0.8 + (star % 3) * 0.4}
          />
        ))}
      </g>
      <circle cx="500" cy="72" r="46" fill="var(--sun)" opacity=".25" />
      <circle cx="500" cy="72" r="30" fill="var(--sun)" />
      <path
        class="drift"
        d="M90 84a16 16 0 0 1 14-26 24 24 0 0 1 46-4 16 16 0 1 1 8 30zM320 58a11 11 0 0 1 8-20 17 17 0 0 1 32 0 10 10 0 1 1 4 20z"
        fill="var(--cloud)"
      />
      <path d="M0 170Q90 100 210 160T430 150 640 140V360H0z" fill="var(--hill-far)" />
      {[70, 104, 128, 404, 560, 590].map((x, tree) => (
        <path
          key={x}
          d={`M${x} ${146 + (tree % 3) * 8}l13 26h-6l10 22h-34l10-22h-6z`}
          fill="var(--leaf)"
          opacity=".55"
        />
      ))}
      <path d="M0 200Q160 165 330 200T640 185V360H0z" fill="var(--hill)" />
      <path d="M0 250Q200 215 380 240T640 232V360H0z" fill="var(--grass)" />
      {upTo(16).map((flower) => (
        <circle
          key={flower}
          cx={(flower * 151 + 30) % 640}
          cy={206 + ((flower * 17) % 26)}
          r="2.2"
          fill={BERRIES[flower % BERRIES.length]}
          opacity=".8"
        />
      ))}
    </>
  );
}

export function Cover(): VNode {
  return (
    <svg class="hurkle-art" viewBox="0 0 640 360" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <Meadow />
      <g transform="translate(215 78) scale(2.1)">
        <Creature />
      </g>
      {[-10, 120, 250, 380, 500].map((x, kind) => (
        <g key={x} transform={`translate(${x} ${kind % 2 ? 180 : 212}) scale(1.45)`}>
          <Bush kind={kind} />
        </g>
      ))}
    </svg>
  );
}
