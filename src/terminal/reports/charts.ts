import type { Curve } from "../../coach/story.ts";
import { type Drawing, drawing, type Table, table } from "../../engine/passage.ts";
import { inRanges } from "../../engine/score-ranges.ts";
import type { Scale } from "../../engine/voice.ts";
import { grouped } from "../../engine/wording.ts";

const LONGEST_BAR = 30;
const CHART_ROWS = 8;

/** Games by score, as bars. */
export function histogram(
  scores: readonly { score: number; games: number }[],
  scale: Scale,
  width: number,
): Table {
  const bars = inRanges(scores);
  const most = Math.max(...bars.map(({ games }) => games));
  const total = bars.reduce((sum, { games }) => sum + games, 0);
  const longest = Math.max(5, Math.min(LONGEST_BAR, width - 42));
  const rows = bars.map(({ low, high, games }) => [
    low === high ? scale.score(low) : `${scale.score(low)} to ${scale.score(high)}`,
    grouped(games),
    `${((100 * games) / total).toFixed(1)}%`,
    "#".repeat(Math.round((longest * games) / most)),
  ]);
  return table([], "rrrl", rows);
}

/** The expected result through a game: one point for the start of each year, day or guess, and one for the end. */
export function curveChart({ points: curve, low, high }: Curve, scale: Scale, width: number): Drawing {
  const points = curve.filter(({ moment }, index) => moment !== curve[index - 1]?.moment);
  const values = points.map(({ value }) => value);
  const margin = Math.max(scale.level(high).length, scale.level(low).length);
  const room = Math.min(60, width - margin - 3);
  const columns = Math.min(room, Math.max(24, 4 * (points.length - 1) + 1));
  const rowOf = (value: number): number => Math.round(((value - low) / (high - low)) * (CHART_ROWS - 1));
  const columnOf = (index: number): number =>
    Math.round((index * (columns - 1)) / Math.max(1, points.length - 1));

  const cells = Array.from({ length: CHART_ROWS }, () => Array<string>(columns).fill(" "));
  const plot = (column: number, value: number, mark: string): void =>
    void cells[rowOf(value)]?.splice(column, 1, mark);
  values.forEach((value, index) => {
    const [from, to, next = value] = [columnOf(index), columnOf(index + 1), values[index + 1]];
    for (let column = from + 1; column < Math.min(to, columns); column++) {
      plot(column, value + ((next - value) * (column - from)) / (to - from), ".");
    }
    plot(from, value, "*");
  });

  const label = (row: number): string =>
    row === 0 ? scale.level(low) : row === CHART_ROWS - 1 ? scale.level(high) : "";
  const first = points[0]?.moment ?? "";
  return drawing([
    ...cells.map((row, index) => `${label(index).padStart(margin)} |${row.join("")}`.trimEnd()).reverse(),
    `${" ".repeat(margin)} +${"-".repeat(columns)}`,
    `${" ".repeat(margin + 2)}${first}${(points.at(-1)?.moment ?? "").padStart(columns - first.length)}`,
  ]);
}
