import { styleText } from "node:util";
import type { Passage, Table, Tone } from "../../engine/passage.ts";
import { printable } from "../../engine/wording.ts";

export interface Look {
  /** Infinity leaves each sentence on one line, for pipes. */
  readonly width: number;
  readonly colour: boolean;
}

export const PLAIN: Look = { width: Infinity, colour: false };

const STYLES = { heading: "bold", good: "green", bad: "red", warning: "yellow", quiet: "cyan" } as const;

export function paint(text: string, tone: Tone, { colour }: Look): string {
  return colour && tone !== "plain" && text !== ""
    ? styleText(STYLES[tone], text, { validateStream: false })
    : text;
}

/** Breaks at spaces, before any colour is added. A list item's later lines hang under its first word. */
export function wrap(text: string, width: number): string[] {
  const indent = " ".repeat(/^(- |\d\. )/.exec(text)?.[0].length ?? 0);
  const lines: string[] = [];
  let rest = text;
  while (rest.length > width) {
    const space = rest.lastIndexOf(" ", width);
    const cut = space > indent.length ? space : width;
    lines.push(rest.slice(0, cut));
    rest = indent + rest.slice(cut).trimStart();
  }
  return [...lines, rest];
}

function renderTable({ head, rows, align }: Table, look: Look): string[] {
  const all = (head.length > 0 ? [head, ...rows] : rows).map((row) => row.map(printable));
  const widths = [...align].map((_, column) => Math.max(...all.map((row) => row[column]?.length ?? 0)));
  const content = widths.reduce((sum, width) => sum + width, 0);
  const gap = content + 2 * (widths.length - 1) <= look.width ? "  " : " ";
  const lastWidth = widths.at(-1) ?? 0;
  const lastStart = content - lastWidth + gap.length * (widths.length - 1);
  const room = look.width - lastStart;
  if (room < lastWidth && (align.endsWith("r") || room < 12)) return renderAsList(head, all, look);
  return all.flatMap((row, index) => {
    const cells = row.map((cell, column) =>
      align[column] === "r" ? cell.padStart(widths[column] ?? 0) : cell.padEnd(widths[column] ?? 0),
    );
    const joined = cells.join(gap).trimEnd();
    // Only the last column wraps, under itself.
    const [first = "", ...more] = wrap(joined.slice(lastStart), room);
    const lines = [joined.slice(0, lastStart) + first, ...more.map((text) => " ".repeat(lastStart) + text)];
    return head.length > 0 && index === 0 ? lines.map((text) => paint(text, "heading", look)) : lines;
  });
}

/** For a window too narrow for the columns. */
function renderAsList(head: Table["head"], all: Table["rows"], look: Look): string[] {
  const items = all
    .slice(head.length > 0 ? 1 : 0)
    .map((row) => row.map((cell, column) => `${head[column] ?? ""} ${cell}`.trim()));
  return items.flatMap((cells) => wrap(`- ${cells.join(", ")}`, look.width));
}

/** A passage as lines of text. Everything passes through `printable`, so no text can steer the terminal. */
export function render(passage: Passage, look: Look): string[] {
  return passage.flatMap((block) => {
    if (block.kind === "table") return renderTable(block, look);
    if (block.kind === "drawing") return block.lines.map(printable);
    return wrap(printable(block.text), look.width).map((text) => paint(text, block.tone, look));
  });
}
