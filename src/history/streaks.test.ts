import { expect, it } from "vitest";
import { streaks } from "./streaks.ts";

it.each([
  ["three days running", ["2026-03-28", "2026-03-29", "2026-03-30"], "2026-03-30", 3, 3],
  ["today not yet played", ["2026-03-28", "2026-03-29"], "2026-03-30", 2, 2],
  ["a whole day missed", ["2026-03-27", "2026-03-28"], "2026-03-30", 0, 2],
  ["over a new year, in any order", ["2027-01-01", "2026-12-31", "2026-12-31"], "2027-01-01", 2, 2],
  ["over a leap day", ["2028-02-28", "2028-02-29", "2028-03-01"], "2028-03-01", 3, 3],
  ["a leap day missed", ["2028-02-28", "2028-03-01"], "2028-03-01", 1, 1],
  ["tomorrow played early", ["2026-03-30", "2026-03-31"], "2026-03-30", 1, 1],
  ["none", [], "2026-03-30", 0, 0],
])("counts a streak: %s", (_name, dates, today, current, longest) => {
  expect(streaks(dates, today)).toEqual({ current, longest });
});
