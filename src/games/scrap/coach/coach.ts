import type { Coach } from "../../../engine/coach.ts";
import { decodeTable } from "../../../solving/table.ts";
import { type Action, START } from "../actions.ts";
import type { ScrapRules } from "../rules.ts";
import type { ScrapEvent, ScrapView } from "../state.ts";
import { describeChoice, ruleOfThumb, why } from "./mistakes/index.ts";
import { adviceFor, worthOf } from "./solver/advice.ts";
import { LuckCorrection } from "./solver/luck-correction.ts";
import { Model } from "./solver/model.ts";
import { Planner } from "./solver/planner.ts";
import { blameFor } from "./solver/slips.ts";
import { DawnTable, fingerprintFor } from "./solver/table.ts";
import { describeAdvice, explain } from "./words/hint.ts";
import { describeLuck } from "./words/luck.ts";

/** Throws if the file is damaged, or was solved for other rules. solver/solver.ts says how it was made. */
export function coachFrom(rules: ScrapRules, file: Uint8Array): Coach<ScrapView, ScrapEvent, Action> {
  const solved = decodeTable(file, fingerprintFor(rules));
  const table = new DawnTable(new Model(rules), solved);
  const planner = new Planner(table);
  const correction = new LuckCorrection(table);
  return {
    tolerance: solved.tolerance,
    best: (view) => adviceFor(planner, view),
    worth: (view, _prompt, action) =>
      Math.min(adviceFor(planner, view).value, worthOf(planner, view, action)),
    explain: (view, _prompt, advice) => [explain(planner, view, advice)],
    describeAdvice: (view, _prompt, action) => describeAdvice(view, action),
    blame: ({ view, action }) => blameFor(planner, view, action),
    describeChoice: (choice) => describeChoice(planner, choice),
    why: (choice, player) => why(planner, choice, player),
    ruleOfThumb: (kind, choices, player) => ruleOfThumb(planner, kind, choices, player),
    describeLuck: (step, luck, player) => describeLuck(planner, step, luck, player),
    luckCorrection: (steps, opening) => correction.of(steps, opening),
    settle: (_view, action) => (action.verb === "route" ? START : null),
  };
}
