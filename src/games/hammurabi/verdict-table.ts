import { type Table, table } from "../../engine/passage.ts";
import { capitalised, grouped } from "../../engine/wording.ts";
import type { Rules } from "./rules.ts";
import { limitsFor, verdictOf } from "./verdict.ts";

/** What each verdict asks, the best first. */
export function thresholds(rules: Rules): Table {
  const rows = [4, 3, 2, 1].map((score) => {
    const { toll, acresEach: least } = limitsFor(rules, score);
    return [
      capitalised(verdictOf(score)),
      String(score),
      toll === Infinity ? "any" : toll > 0 ? `at most ${grouped(toll)}` : "0",
      least > 0 ? `at least ${least}` : "any",
    ];
  });
  return table(["Verdict", "Stars", "Toll", "Acres a person"], "lrll", rows);
}
