import type { Coach } from "../../../engine/coach.ts";
import type { TableSource } from "../../../engine/edition.ts";
import type { HammurabiEvent, HammurabiPrompt, HammurabiView } from "../city.ts";
import type { HammurabiEdition } from "../hammurabi.ts";
import { ruleOfThumb, why } from "./mistakes/index.ts";
import { blame } from "./solver/blame.ts";
import { luckCorrection } from "./solver/luck-correction.ts";
import { Planner } from "./solver/planner.ts";
import { unpackTable } from "./solver/table.ts";
import { describeTrade, explain } from "./words/hint.ts";
import { describeLuck } from "./words/luck.ts";

export type HammurabiCoach = Coach<HammurabiView, HammurabiEvent, number, HammurabiPrompt>;

export async function loadCoach(edition: HammurabiEdition, tables: TableSource): Promise<HammurabiCoach> {
  const table = unpackTable(edition.parameters, await tables(edition));
  const planner = new Planner(edition, table);
  const card = await edition.loadCard?.();
  return {
    tolerance: table.tolerance,
    best(city, { id }) {
      const action = planner.bestAnswer(id, city);
      return { action, value: planner.worth(id, city, action) };
    },
    worth: (city, { id }, answer) => planner.worth(id, city, answer),
    describeAdvice: (city, { id }, answer) => describeTrade(planner, id, city, answer),
    explain: (city, { id }, { action }) => explain(planner, id, city, planner.yearAfter(id, city, action)),
    luckCorrection: (steps) => luckCorrection(planner.forecasts, steps),
    blame: (choice) => blame(planner, choice),
    why: (choice, player) => why(planner, choice, player),
    ruleOfThumb: (kind, choices, player) => ruleOfThumb(planner, card, kind, choices, player),
    describeLuck: (step, luck, player) => describeLuck(planner, step, luck, player),
  };
}
