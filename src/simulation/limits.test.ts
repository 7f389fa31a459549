import { afterEach, expect, it, vi } from "vitest";
import { timeLimits } from "./limits.ts";

afterEach(() => vi.unstubAllEnvs());

it.each([
  ["", 5, 20],
  ["0.5", 0.5, 20],
  ["60", 60, 60],
])(
  "HINDSIGHT_MOVE_SECONDS=%s allows %d seconds a move, and %d to start",
  (typed, secondsAMove, secondsToStart) => {
    vi.stubEnv("HINDSIGHT_MOVE_SECONDS", typed);
    expect(timeLimits()).toEqual({ secondsAMove, secondsToStart });
  },
);

it.each(["0", "-1", "soon"])("refuses %s seconds a move", (typed) => {
  vi.stubEnv("HINDSIGHT_MOVE_SECONDS", typed);
  expect(timeLimits).toThrow(/HINDSIGHT_MOVE_SECONDS must be/);
});
