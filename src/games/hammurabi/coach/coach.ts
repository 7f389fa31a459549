import type { Coach, TableSource } from "../../../engine/coach.ts";
import { listed } from "../../../engine/wording.ts";
import { copyCity, type HammurabiEvent, type HammurabiView, type QuestionId } from "../city.ts";
import type { HammurabiEdition } from "../hammurabi.ts";
import { type Laws, TERM } from "../laws.ts";
import { bushels, people } from "../units.ts";
import { choose, positionAt } from "./choices.ts";
import { explain } from "./explain.ts";
import { type Forecast, forecastFor } from "./outlook.ts";
import { unpack } from "./packing.ts";
import { type Plan, planFor, worthOf } from "./plan.ts";

const TOLERANCE = 0.05;

function answerFor(plan: Plan, id: QuestionId, city: HammurabiView): number {
  switch (id) {
    case "buy":
      return Math.max(0, plan.acres - city.acres);
    case "sell":
      return city.acres - plan.acres;
    case "feed":
      return plan.fed;
    case "plant":
      return plan.planted;
  }
}

function sameCity(a: HammurabiView, b: HammurabiView): boolean {
  return (
    a.year === b.year &&
    a.toll === b.toll &&
    a.population === b.population &&
    a.price === b.price &&
    a.acres === b.acres &&
    a.grain === b.grain &&
    a.fed === b.fed
  );
}

function describeLuck({ lastYear: last, price }: HammurabiView): string {
  const plague =
    last.plagueDeaths > 0
      ? `a plague took ${people(last.plagueDeaths)} (so fewer share the land)`
      : "no plague came";
  if (last.yield === 0) return plague;
  const rats = last.rats > 0 ? [`rats ate ${bushels(last.rats)}`] : [];
  return listed([plague, `the fields gave ${last.yield} an acre`, ...rats, `land went to ${price}`], "and");
}

const KINDS = { buy: "land", sell: "land", feed: "food", plant: "seed" } as const;

function coachFor(laws: Laws, table: Uint16Array): Coach<HammurabiView, HammurabiEvent, number> {
  const forecasts = Array.from({ length: TERM }, (_, index) => forecastFor(laws, table, index + 1));
  const forecastOf = ({ year }: HammurabiView): Forecast => forecasts[year - 1] as Forecast;
  // Valuing one answer works out the year's later ones, which are usually asked for next.
  const latest = new Map<QuestionId, { city: HammurabiView; plan: Plan }>();

  function planAt(id: QuestionId, city: HammurabiView): Plan {
    const known = latest.get(id);
    if (known && sameCity(known.city, city)) return known.plan;
    const unbound = id === "sell" ? planAt("buy", city) : null;
    const plan = unbound && unbound.acres <= city.acres ? unbound : choose(forecastOf(city), id, city);
    latest.set(id, { city: copyCity(city), plan });
    return plan;
  }

  /** The year as it ends up after this answer and the coach's own from there. Every value comes from here. */
  function yearAfter(id: QuestionId, city: HammurabiView, answer: number): Plan {
    if (id === "plant")
      return planFor(forecastOf(city), positionAt(laws, id, city), city.fed, city.acres, answer);
    const after = copyCity(city);
    let next: QuestionId;
    if (id === "feed") {
      after.fed = answer;
      after.grain -= answer;
      next = "plant";
    } else {
      const bought = id === "buy" ? answer : -answer;
      after.acres += bought;
      after.grain -= bought * city.price;
      next = id === "buy" && answer === 0 ? "sell" : "feed";
    }
    return yearAfter(next, after, answerFor(planAt(next, after), next, after));
  }

  function worth(id: QuestionId, city: HammurabiView, answer: number): number {
    return worthOf(forecastOf(city), yearAfter(id, city, answer));
  }

  const coach: Coach<HammurabiView, HammurabiEvent, number> = {
    tolerance: TOLERANCE,
    best(city, prompt) {
      const id = prompt.id as QuestionId;
      const answer = answerFor(planAt(id, city), id, city);
      return { action: answer, value: worth(id, city, answer) };
    },
    worth: (city, prompt, move) => worth(prompt.id as QuestionId, city, move),
    explain(city, prompt, { action: move }) {
      const id = prompt.id as QuestionId;
      return explain(forecastOf(city), id, city, yearAfter(id, city, move));
    },
    blame: ({ view, prompt }) => ({
      kind: KINDS[prompt.id as QuestionId],
      better: coach.best(view, prompt).action,
    }),
    why: ({ view, prompt }) => coach.explain(view, prompt, coach.best(view, prompt)).join(" "),
    ruleOfThumb: (_kind, [worst]) => (worst ? coach.why(worst) : ""),
    describeLuck: ({ after }) => describeLuck(after),
  };
  return coach;
}

export async function loadCoach(
  edition: HammurabiEdition,
  tables: TableSource,
): Promise<Coach<HammurabiView, HammurabiEvent, number>> {
  return coachFor(edition.laws, unpack(await tables(edition)));
}
