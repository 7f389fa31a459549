import { listed } from "../engine/wording.ts";

export const CALCULATIONS = [
  "plagueDeaths",
  "starvationDeaths",
  "uprising",
  "immigrants",
  "harvest",
  "grainEatenByRats",
  "newCostOfLand",
] as const;
/** The checks after the calculations, in the order that they are shown. */
export const OTHER_CHECKS = [
  "opening",
  "trading",
  "seed",
  "limits",
  "revolt",
  "arrivals",
  "term",
  "methods",
  "questions",
  "zero",
  "order",
  "plague",
  "starvation",
  "newcomers",
  "yield",
  "rats",
  "report",
] as const;

export type Calculation = (typeof CALCULATIONS)[number];
export type CheckId = Calculation | (typeof OTHER_CHECKS)[number];
export type PlayedId = Exclude<CheckId, Calculation | "methods">;

/** One fault, and how to see it. */
export interface Finding {
  readonly rule: string;
  /** The call, or the answers, that show it. */
  readonly shownBy: string;
  readonly expected: string;
  readonly got: string;
  /** Such as `src/Hammurabi.java:42`. */
  readonly where?: string | undefined;
  /** The console as a player would have seen it, with the answers typed in. */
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

/** One finding that also names the other places with the same fault. */
export function likewise(finding: Finding, places: readonly string[]): Finding {
  return places.length > 0
    ? { ...finding, got: `${finding.got} (likewise for ${listed(places, "and")})` }
    : finding;
}

/** For a check that cannot hold, because of a fault that another check names. */
export function brokenBy(cause: string): Verdict {
  return { result: "broken", detail: cause, findings: [] };
}

/** Broken if there is a finding, and otherwise as given. */
export function unless(findings: readonly (Finding | undefined)[], otherwise: Verdict): Verdict {
  const found = findings.filter((finding) => finding !== undefined);
  return found.length > 0 ? broken(...found) : otherwise;
}
