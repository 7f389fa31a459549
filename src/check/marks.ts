import { isRefusal, type Refusal, refuse } from "../engine/refusal.ts";
import { didYouMean, nameKey } from "../engine/typed-input.ts";
import { grouped, quoted } from "../engine/wording.ts";
import { parseRules } from "../rules/text.ts";
import { CHECK_IDS, type Report } from "./solution.ts";
import type { Check, CheckId } from "./verdict.ts";

/** What a check is worth. */
export type Weights = (id: CheckId) => number;

export const EQUAL_WEIGHTS: Weights = () => 1;

const OTHERS = "others";
const HEAVIEST = 1000;
const EXAMPLE = 'Write it like { "uprising": 2, "rats": 0.5, "others": 1 }.';

export interface MarkedCheck extends Check {
  readonly weight: number;
}

export interface Marked extends Report {
  readonly mark: number;
  readonly outOf: number;
  readonly checks: readonly MarkedCheck[];
}

/** Rounded, or 0.1 and 0.2 would not make 0.3. */
export function weightOf(checks: readonly MarkedCheck[]): number {
  return Number(checks.reduce((sum, { weight }) => sum + weight, 0).toFixed(6));
}

export const earnedBy = ({ result, weight }: MarkedCheck): number => (result === "holds" ? weight : 0);

export function marked(report: Report, weights: Weights): Marked {
  const checks = report.checks.map((check) => ({ ...check, weight: weights(check.id) }));
  const mark = weightOf(checks.filter(({ result }) => result === "holds"));
  return { ...report, mark, outOf: weightOf(checks), checks };
}

/** The checks that count and have no verdict. Their marks are for the teacher to give. */
export function toRead({ checks }: Marked): MarkedCheck[] {
  return checks.filter(({ result, weight }) => result === "unchecked" && weight > 0);
}

export function passes({ problem, checks }: Marked): boolean {
  return problem === null && checks.every(({ result, weight }) => result === "holds" || weight === 0);
}

/** A weights file is typed as a rules file is. A refusal says what is wrong with "it". */
export function readWeights(file: string | Uint8Array): Weights | Refusal {
  const parsed = parseRules(file);
  if (isRefusal(parsed)) return refuse(`${parsed.refusal.replace("for rules", "for weights")} ${EXAMPLE}`);
  const { data } = parsed;
  if (typeof data !== "object" || data === null || Array.isArray(data))
    return refuse(`It names no check. ${EXAMPLE}`);
  const names = [...CHECK_IDS, OTHERS].map((name) => ({ name }));
  const given = new Map<string, number>();
  for (const [typed, value] of Object.entries(data)) {
    const known = names.find(({ name }) => nameKey(name) === nameKey(typed));
    if (!known)
      return refuse(
        `${quoted(typed)} is not a check.${didYouMean(typed, names) || ` They are ${CHECK_IDS.join(", ")}.`}`,
      );
    const weight: unknown =
      typeof value === "string" && /^\s*\d+(\.\d+)?\s*$/.test(value) ? Number(value) : value;
    if (typeof weight !== "number" || !(weight >= 0 && weight <= HEAVIEST))
      return refuse(
        `The weight of ${known.name} must be a number from 0 to ${grouped(HEAVIEST)}, such as 2 or 0.5, not ${quoted(typeof value === "object" ? JSON.stringify(value) : String(value))}.`,
      );
    given.set(known.name, weight);
  }
  const weights: Weights = (id) => given.get(id) ?? given.get(OTHERS) ?? 1;
  return CHECK_IDS.some((id) => weights(id) > 0) ? weights : refuse("It gives every check the weight 0.");
}
