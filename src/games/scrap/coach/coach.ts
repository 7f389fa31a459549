import type { Coach } from "../../../engine/coach.ts";
import { decodeTable } from "../../../solving/table.ts";
import { type Action, START } from "../actions.ts";
import type { ScrapRules } from "../rules.ts";
import type { ScrapEvent, ScrapView } from "../state.ts";
import { ruleOfThumb } from "./rules-of-thumb.ts";
import { blameFor } from "./slips.ts";
import { adviceFor, worthOf } from "./solver/advice.ts";
import { Model } from "./solver/model.ts";
import { Planner } from "./solver/planner.ts";
import { DawnTable, fingerprintFor } from "./solver/table.ts";
import { why } from "./why.ts";
import { explain } from "./words/explain.ts";
import { describeLuck } from "./words/luck.ts";

/** Throws if the file is damaged, or was solved for other rules. solver.ts says how it was made. */
export function coachFrom(rules: ScrapRules, file: Uint8Array): Coach<ScrapView, ScrapEvent, Action> {
  const solved = decodeTable(file, fingerprintFor(rules));
  const planner = new Planner(new DawnTable(new Model(rules), solved));
  return {
    tolerance: solved.tolerance,
    best: (view) => adviceFor(planner, view),
    worth: (view, _prompt, action) =>
      Math.min(adviceFor(planner, view).value, worthOf(planner, view, action)),
    explain: (view, _prompt, advice) => [explain(planner, view, advice)],
    blame: ({ view, action }) => blameFor(planner, view, action),
    why: ({ view, action }) => why(planner, view, action),
    ruleOfThumb: (kind, choices) => ruleOfThumb(planner, kind, choices),
    describeLuck: (step, luck) => describeLuck(planner, step, luck),
    settle: (_view, action) => (action.verb === "route" ? START : null),
  };
}
