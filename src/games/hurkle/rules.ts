export interface HurkleRules {
  readonly ground: "line" | "grid";
  /** On the line, or along a side of the grid. */
  readonly places: number;
  readonly guesses: number;
}

export const LINE_RULES: HurkleRules = { ground: "line", places: 11, guesses: 3 };
export const GRID_RULES: HurkleRules = { ground: "grid", places: 10, guesses: 5 };
