/** Front ends may colour a tone. The words always say the same without it. */
export type Tone = "plain" | "heading" | "good" | "bad" | "warning" | "quiet";

export interface Line {
  readonly kind: "line";
  readonly text: string;
  readonly tone: Tone;
}

export interface Table {
  readonly kind: "table";
  /** Empty for a table without a header row. */
  readonly head: readonly string[];
  readonly rows: readonly (readonly string[])[];
  /** One letter a column: `l` for left, `r` for right. */
  readonly align: string;
}

/** Characters that must keep their places, so they are never wrapped. */
export interface Drawing {
  readonly kind: "drawing";
  readonly lines: readonly string[];
}

export type Block = Line | Table | Drawing;

/** What a game says, free of any front end's layout. */
export type Passage = readonly Block[];

export function line(text: string, tone: Tone = "plain"): Line {
  return { kind: "line", text, tone };
}

export function table(head: Table["head"], align: string, rows: Table["rows"]): Table {
  return { kind: "table", head, rows, align };
}

export function drawing(lines: readonly string[]): Drawing {
  return { kind: "drawing", lines };
}

export const GAP: Line = line("");

/** The sentences of a passage, without its tables, drawings and gaps. */
export function sentences(passage: Passage): Line[] {
  return passage.filter((block): block is Line => block.kind === "line" && block.text !== "");
}
