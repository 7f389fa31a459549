import type { VNode } from "preact";

/** The weathers and the items, by name, as strokes in a box of 24 by 24. */
const STROKES: Readonly<Record<string, string>> = {
  Clear: "M12 8a4 4 0 1 0 .1 0M12 2v2M12 20v2M2 12h2M20 12h2M5 5l1 1M18 18l1 1M5 19l1-1M18 6l1-1",
  Flooded: "M3 7q3-3 6 0t6 0 6 0M3 13q3-3 6 0t6 0 6 0M3 19q3-3 6 0t6 0 6 0",
  Stormy: "M14 2 5 14h6l-1 8 9-12h-6z",
  Eclipsed: "M12 3a9 9 0 1 0 .1 0M13 4a9 9 0 0 0 6 13",
  Flashlight: "M2 10h9l4-3v10l-4-3H2zM19 12h3M19 8l2-2M19 16l2 2",
  Magnet: "M4 3h5v10a3 3 0 0 0 6 0V3h5v10a8 8 0 0 1-16 0zM4 8h5M15 8h5",
  "Tow cable": "M12 2a2 2 0 1 0 .1 0M12 6v6a5 5 0 1 1-5 5l3 1",
  Armour: "M12 2l8 3v7q0 7-8 10-8-3-8-10V5zM12 2v20",
  "Plasma cutter": "M3 18l8-8 3 3-8 8zM14 10l7-7M13 5V3M19 11h2",
  Scanner: "M12 3a9 9 0 1 0 9 9M12 8a4 4 0 1 0 4 4M12 12l7-7",
};

/** For an item that a rules file made up. */
const CRATE = "M3 7l9-4 9 4v10l-9 4-9-4zM3 7l9 4 9-4M12 11v10";

export function Icon({ name }: { name: string }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={Object.hasOwn(STROKES, name) ? STROKES[name] : CRATE} />
    </svg>
  );
}
