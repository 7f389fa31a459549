import type { VNode } from "preact";

const ROBES = ["#2456a6", "#fdf3dc", "#b5402a", "#2f7f78", "#e2a432"];

/** One who will go without food is an outline with bowed head, so that colour is not the only sign. */
export function Person({ kind, hungry, angry }: { kind: number; hungry: boolean; angry: boolean }): VNode {
  if (hungry) {
    return (
      <path
        d="M-4 0q0-12 5-13 3 2 3 13zM4-18a3 3 0 1 0 .1 0"
        fill="none"
        stroke="var(--hunger)"
        stroke-width="1.5"
      />
    );
  }
  return (
    <>
      <path d="M-5 0l2-15h6l2 15z" fill={ROBES[kind % ROBES.length]} />
      <circle cy="-18.5" r="3.5" fill="#a8683a" />
      <path d="M-3.6-19a3.6 3.6 0 0 1 7.2 0z" fill="#2b1a10" />
      {angry && (
        <>
          <path d="M3-12l4-14" stroke="#4a2a17" stroke-width="1.5" />
          <path d="M7-25q-6-4 1-12 5 9-1 12" fill="#ff8a1f" />
        </>
      )}
    </>
  );
}

export function Grave(): VNode {
  return <path d="M-4 0v-8a4 4 0 0 1 8 0v8z" fill="#d9d4cc" stroke="#57504a" />;
}

export function Rat(): VNode {
  return (
    <g class="scurry" transform="scale(1.4)">
      <path d="M9-2q9 2 12-6" fill="none" stroke="#e79a9a" stroke-width="1.5" />
      <path d="M-13-1-5-8Q9-14 10 0z" fill="#4b4550" stroke="#d8cfc4" stroke-width=".6" />
      <circle cx="-4" cy="-9" r="2.6" fill="#e79a9a" />
      <circle cx="-8" cy="-4" r="1" fill="#ff5a47" />
    </g>
  );
}

export function Plague(): VNode {
  return (
    <>
      <rect width="640" height="360" fill="#3f6b1f" opacity=".18" />
      <g class="drift" transform="translate(366 -14)">
        <path
          d="M20 112a22 22 0 0 1 12-40 34 34 0 0 1 58-22 42 42 0 0 1 78 8 28 28 0 1 1 14 54z"
          fill="#3d4a2a"
          opacity=".9"
        />
        <path d="M106 92v-7a19 19 0 1 1 24 0v7z" fill="#e9f0cf" />
        <path d="M111 70h0M125 70h0" stroke="#3d4a2a" stroke-width="9" stroke-linecap="round" />
        <path d="M114 86v7M122 86v7M118 77v4" stroke="#3d4a2a" stroke-width="2" />
      </g>
    </>
  );
}
