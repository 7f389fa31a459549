import { test } from "vitest";
import { GAMES } from "../../src/games/index.ts";
import { playShakily } from "./shaky-hands.ts";
import { useChromium } from "./visit.ts";

useChromium();

const GESTURES = [
  { device: "touch", times: 2, apart: 400 },
  { device: "touch", times: 3, apart: 100 },
  { device: "mouse", times: 3, apart: 200 },
  { device: "mouse", times: 2, apart: 500 },
  { device: "keyboard", times: 3, apart: 500 },
];

test.each(GAMES.flatMap((edition) => GESTURES.map((gesture) => ({ ...gesture, edition }))))(
  "$edition.title by $device: $times presses $apart ms apart are one, on every control of a whole game",
  playShakily,
);
