import type { Coach, TableSource } from "../../../engine/coach.ts";
import type { HammurabiEvent, HammurabiPrompt, HammurabiView } from "../city.ts";
import type { HammurabiEdition } from "../hammurabi.ts";
import { blame } from "./blame.ts";
import { explain } from "./explain.ts";
import { compare } from "./faults.ts";
import { describeLuck } from "./luck.ts";
import { Planner } from "./planner.ts";
import { ruleOfThumb } from "./rules-of-thumb.ts";
import { unpackTable } from "./table.ts";
import { why } from "./why.ts";

export type HammurabiCoach = Coach<HammurabiView, HammurabiEvent, number, HammurabiPrompt>;

export async function loadCoach(edition: HammurabiEdition, tables: TableSource): Promise<HammurabiCoach> {
  const table = unpackTable(edition.parameters, await tables(edition));
  const planner = new Planner(edition, table);
  return {
    tolerance: table.tolerance,
    best(city, { id }) {
      const action = planner.bestAnswer(id, city);
      return { action, value: planner.worth(id, city, action) };
    },
    worth: (city, { id }, answer) => planner.worth(id, city, answer),
    explain: (city, { id }, { action }) => explain(planner, id, city, planner.yearAfter(id, city, action)),
    blame: (choice) => blame(planner, choice),
    why: (choice) => why(blame(planner, choice).kind, compare(planner, choice)),
    ruleOfThumb: (kind, choices) =>
      ruleOfThumb(
        kind,
        choices.map((choice) => ({ ...compare(planner, choice), cost: choice.cost })),
      ),
    describeLuck: (step, luck) => describeLuck(planner, step, luck),
  };
}
