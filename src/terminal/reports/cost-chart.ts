import { drawing, line, type Passage } from "../../engine/passage.ts";
import type { Scale } from "../../engine/voice.ts";
import type { CostChart } from "../../history/progress.ts";

const ROWS = 5;

/** Upright bars, two marks to a row: "." is half as high as "#". */
export function drawCostChart({ bars, highest, title }: CostChart, scale: Scale, width: number): Passage {
  const top = scale.change(highest);
  const gap = top.length + 2 + 2 * bars.length <= width ? " " : "";
  const rows = Array.from({ length: ROWS }, (_, row) => {
    const marks = bars.map((cost) => {
      const halves = Math.round((2 * ROWS * cost) / highest) - 2 * (ROWS - 1 - row);
      return halves > 1 ? "#" : halves === 1 ? "." : " ";
    });
    return `${(row === 0 ? top : "").padStart(top.length)} |${gap}${marks.join(gap)}`.trimEnd();
  });
  const axis = `${"0".padStart(top.length)} +${"-".repeat(bars.length * (1 + gap.length))}`;
  const end = " latest";
  return [line(title, "quiet"), drawing([...rows, axis.length + end.length <= width ? axis + end : axis])];
}
