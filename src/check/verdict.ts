export const CALCULATIONS = [
  "plagueDeaths",
  "starvationDeaths",
  "uprising",
  "immigrants",
  "harvest",
  "grainEatenByRats",
  "newCostOfLand",
] as const;
export const PLAYED = ["opening", "trading", "seed", "limits", "revolt", "arrivals", "term"] as const;

export type Calculation = (typeof CALCULATIONS)[number];
export type PlayedId = (typeof PLAYED)[number];
export type CheckId = Calculation | PlayedId;

/** One fault, and how to see it. */
export interface Finding {
  readonly rule: string;
  /** The call, or the answers, that show it. */
  readonly shownBy: string;
  readonly expected: string;
  readonly got: string;
  /** Such as `src/Hammurabi.java:42`. */
  readonly where?: string | undefined;
  readonly transcript?: string | undefined;
}

export interface Verdict {
  readonly result: "holds" | "broken" | "unchecked";
  readonly detail: string;
  readonly findings: readonly Finding[];
}

export interface Check extends Verdict {
  readonly id: CheckId;
}

export function holds(detail: string): Verdict {
  return { result: "holds", detail, findings: [] };
}

/** `detail` gives the reason, and what would make it checkable. */
export function unchecked(detail: string): Verdict {
  return { result: "unchecked", detail, findings: [] };
}

export function broken(...findings: Finding[]): Verdict {
  const sentences = findings.map(
    ({ rule, shownBy, expected, got, where }) =>
      `${rule} ${shownBy}: expected ${expected}, got ${got}${where ? ` (${where})` : ""}.`,
  );
  return { result: "broken", detail: sentences.join(" "), findings };
}
