import type { VNode } from "preact";
import { luckOf } from "../../../engine/seeds.ts";

/** A place, drawn in a box 200 wide and 150 high that stands on its lower edge. */
interface Landmark {
  /** The hue of its sky and its lights. */
  readonly hue: number;
  readonly body: string;
  readonly lights: string;
}

const LANDMARKS: Readonly<Record<string, Landmark>> = {
  Home: {
    hue: 205,
    body: "M10 150V84h38v66zM54 150V34l42-18v134zM73 24V0h3v24zM102 150V58h44v92zM152 150v-44h40v44zM108 58a16 16 0 0 1 32 0z",
    lights:
      "M63 48h24v5H63zM63 64h24v5H63zM63 80h24v5H63zM63 96h24v5H63zM66 150v-24h18v24zM112 72h8v8h-8zM128 72h8v8h-8zM112 92h8v8h-8zM128 112h8v8h-8zM20 96h18v5H20zM20 112h18v5H20zM162 118h20v5h-20z",
  },
  Scrapyard: {
    hue: 42,
    body: "M0 150l14-26 16-2 8-22 22-8 14 12 10-4 14 24 14-6 12-20 20 4 10 18 16 4 12 14 18 12zM150 112V18h8v98zM66 20l120-10v9L66 28zM80 26h2v26h-2zM66 64a15 13 0 0 1 30 0z",
    lights:
      "M66 64h30v5H66zM40 112l18-6 4 12-18 6zM128 112h16v11h-16zM86 130a7 7 0 1 0 .1 0zM160 132l14 4-2 6-14-4zM144 22h20v12h-20z",
  },
  Foundry: {
    hue: 16,
    body: "M8 150V96l34-22v22l34-22v22l34-22v22h82v54zM124 96l4-78h16l4 78zM160 96l3-54h14l3 54z",
    lights:
      "M132 150v-22a18 18 0 0 1 36 0v22zM22 110h20v12H22zM54 110h20v12H54zM86 110h20v12H86zM129 16q-2-10 8-16 0 8 6 16zM164 40q-1-9 7-13 0 7 5 13z",
  },
  Reactor: {
    hue: 105,
    body: "M10 150q24-60 16-120h62q-8 60 16 120zM104 150v-34a44 44 0 0 1 88 0v34zM146 74V52h4v22z",
    lights:
      "M26 24h62v7H26zM148 114l-10-18a20 20 0 0 1 20 0zM150 118h20a20 20 0 0 1-10 17zM146 118l-10 17a20 20 0 0 1-10-17zM54 60l7 14-6 10 8 18-13-17 6-11z",
  },
  Shipwreck: {
    hue: 178,
    body: "M6 150l10-26 70-38 8 18 8-12 4 58zM112 150l-4-74 44-24 4-34 22-10 2 34 18 36-40 72zM44 110l-8-26 26-12 10 24z",
    lights:
      "M36 126a5 5 0 1 0 .1 0zM56 116a5 5 0 1 0 .1 0zM76 106a5 5 0 1 0 .1 0zM124 86l40-22 4 8-40 22zM132 112l24-13 3 6-24 13z",
  },
  Vault: {
    hue: 52,
    body: "M8 150l18-104h148l18 104zM42 46l8-20h100l8 20z",
    lights:
      "M100 60a40 40 0 1 0 .1 0zM100 68a32 32 0 1 1-.1 0zM97 76h6v48h-6zM76 97h48v6H76zM100 89a11 11 0 1 0 .1 0zM60 33h80v5H60z",
  },
  Abyss: {
    hue: 292,
    body: "M0 150l16-70 12 22L44 14l18 80 10-24 10 50h36l12-62 12 34 18-88 16 92 10-20 14 74z",
    lights:
      "M56 142q44-22 88 0-44 14-88 0zM80 84q8-8 16 2-10 5-16-2zM104 86q8-10 16-2-6 7-16 2zM100 40l4 8-4 8-4-8z",
  },
};

/** A site that a rules file made up gets a skyline of its own, drawn by lot from its name. */
function skyline(place: string): Landmark {
  const luck = luckOf(place);
  let [body, lights] = ["", ""];
  for (let left = 6; left < 170; ) {
    const [width, height, roof] = [luck.between(22, 40), luck.between(36, 124), luck.between(0, 24)];
    body += `M${left} 150v${-height}l${width / 2} ${-roof}l${width / 2} ${roof}V150z`;
    for (let top = 160 - height; top < 138; top += luck.between(14, 34))
      lights += `M${left + 6} ${top}h${width - 12}v5H${left + 6}z`;
    left += width + luck.between(-4, 8);
  }
  return { hue: luck.between(0, 359), body, lights };
}

export function landmarkOf(place: string): Landmark {
  return (Object.hasOwn(LANDMARKS, place) && LANDMARKS[place]) || skyline(place);
}

/** It takes its colours from the `--hue` of whatever holds it. */
export function Silhouette({ place }: { place: string }): VNode {
  const { body, lights } = landmarkOf(place);
  return (
    <>
      <path d={body} fill="hsl(var(--hue) 30% 13%)" />
      <path d={lights} fill="hsl(var(--hue) 100% 66%)" />
    </>
  );
}
