import type { VNode } from "preact";
import type { Outcome } from "../../../engine/edition.ts";
import { capitalised } from "../../../engine/wording.ts";
import { Fold } from "../../../web/parts/stage.tsx";
import type { YearPlan } from "../rest-of-year.ts";
import type { Rules } from "../rules.ts";
import { acres, stars } from "../units.ts";
import { limitsFor, verdictOf } from "../verdict.ts";
import { TOLL } from "../voice.ts";
import { verdictsIn, yearEnd } from "./stakes.tsx";

function terms(rules: Rules, score: number): string {
  const { toll, acresEach } = limitsFor(rules, score);
  if (score === 1) return "serve the whole term";
  return `${toll > 0 ? `a toll of at most ${toll}` : "nobody starved"}, and ${acres(acresEach)} each or more`;
}

interface VerdictsProps {
  readonly rules: Rules;
  /** The year that is being planned, if it may be shown. */
  readonly year: YearPlan | null;
  readonly outcome: Outcome | null;
}

/** What each verdict asks, and which one the city is heading for. */
export function Verdicts({ rules, year, outcome }: VerdictsProps): VNode {
  const reached = outcome?.score ?? year?.prospect.fewestStars;
  return (
    <Fold title={year ? `If the reign ended this year: ${verdictsIn(year.prospect)}` : "The verdicts"}>
      <ul class="verdicts">
        {[4, 3, 2, 1].map((score) => (
          <li key={score} aria-current={score === reached || undefined}>
            <b>
              {capitalised(verdictOf(score))}, {stars(score)}:
            </b>{" "}
            {terms(rules, score)}
          </li>
        ))}
      </ul>
      <p class="quiet">
        {TOLL}{" "}
        {year &&
          year.prospect.mostStars > 0 &&
          `${yearEnd(rules, year)}, newcomers counted, and a toll of ${year.prospect.toll}.`}
      </p>
    </Fold>
  );
}
