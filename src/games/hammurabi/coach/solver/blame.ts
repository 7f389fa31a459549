import type { Blame, Choice } from "../../../../engine/coach.ts";
import { cityAfter, questionAfter } from "../../answers.ts";
import type { HammurabiPrompt, HammurabiView, QuestionId } from "../../city.ts";
import { chooseStarving } from "./choices.ts";
import { starvedBy, worthOf } from "./plan.ts";
import type { Planner } from "./planner.ts";

export type HammurabiChoice = Choice<HammurabiView, number, HammurabiPrompt>;

/**
 * The part of a trade's cost that is really about food. A ruler who sells land to feed people whom best play
 * would let starve may have traded perfectly for that purpose: it is the purpose that costs the stars.
 */
function shareOfFood(planner: Planner, id: QuestionId, city: HammurabiView, answer: number): number {
  const { rules } = planner;
  const better = planner.bestAnswer(id, city);
  if (answer === better) return 0;
  const best = planner.yearAfter(id, city, better);
  if (starvedBy(rules, best) === 0) return 0;
  const made = planner.yearAfter(id, city, answer);
  // Whoever keeps the grain to feed them is taken to mean it, even if the coach would then hold it back.
  const hungry = starvedBy(rules, { ...made, fed: made.fed + made.grain });
  if (hungry >= starvedBy(rules, best)) return 0;
  const forecast = planner.forecasts(city.year);
  const cost = worthOf(forecast, best) - worthOf(forecast, made);
  const after = cityAfter(rules, id, city, answer);
  // What the trade loses even for a ruler who means to feed them is the land's part.
  const lostAnyway =
    worthOf(forecast, chooseStarving(forecast, id, city, hungry)) -
    worthOf(forecast, chooseStarving(forecast, questionAfter(id, answer), after, hungry));
  return cost > 0 ? Math.max(0, Math.min(1, 1 - lostAnyway / cost)) : 0;
}

export function blame(planner: Planner, { view, prompt: { id }, action }: HammurabiChoice): Blame<number> {
  const better = planner.bestAnswer(id, view);
  if (id === "feed") return { kind: "food", better };
  if (id === "plant") return { kind: "seed", better };
  const food = shareOfFood(planner, id, view, action);
  if (food === 0) return { kind: "land", better };
  return { kind: food >= 0.5 ? "food" : "land", better, shares: { land: 1 - food, food } };
}
