import { cityAfter, questionAfter } from "../../answers.ts";
import { copyCity, type HammurabiView, type QuestionId } from "../../city.ts";
import type { HammurabiEdition } from "../../hammurabi.ts";
import type { Rules } from "../../rules.ts";
import { choose } from "./choices.ts";
import { type Forecasts, forecastsFrom } from "./outlook.ts";
import { answerFor, type Plan, planFor, positionAt, worthOf } from "./plan.ts";
import type { Table } from "./table.ts";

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

/** Finds and values answers. The coach's sentences are all made from what this gives. */
export class Planner {
  readonly edition: HammurabiEdition;
  readonly rules: Rules;
  readonly forecasts: Forecasts;
  /** Valuing one answer works out the year's later ones, which are usually asked for next. */
  private readonly latest = new Map<QuestionId, { city: HammurabiView; plan: Plan }>();

  constructor(edition: HammurabiEdition, { grid, cellsOf }: Table) {
    this.edition = edition;
    this.rules = edition.parameters;
    this.forecasts = forecastsFrom(grid, cellsOf);
  }

  bestAnswer(id: QuestionId, city: HammurabiView): number {
    return answerFor(this.planAt(id, city), id, city);
  }

  /** The year as it ends up after this answer and the coach's own from there. */
  yearAfter(id: QuestionId, city: HammurabiView, answer: number): Plan {
    if (id === "plant") {
      return planFor(
        this.forecasts(city.year),
        positionAt(this.rules, id, city),
        city.fed,
        city.acres,
        answer,
      );
    }
    const after = cityAfter(this.rules, id, city, answer);
    const next = questionAfter(id, answer);
    return this.yearAfter(next, after, this.bestAnswer(next, after));
  }

  /** The stars to expect from an answer, and best play from there. */
  worth(id: QuestionId, city: HammurabiView, answer: number): number {
    return worthOf(this.forecasts(city.year), this.yearAfter(id, city, answer));
  }

  private planAt(id: QuestionId, city: HammurabiView): Plan {
    const known = this.latest.get(id);
    if (known && sameCity(known.city, city)) return known.plan;
    // A plan to sell that was made at `buy` still stands at `sell`.
    const earlier = id === "sell" ? this.planAt("buy", city) : null;
    const plan =
      earlier && earlier.acres <= city.acres ? earlier : choose(this.forecasts(city.year), id, city);
    this.latest.set(id, { city: copyCity(city), plan });
    return plan;
  }
}
