// What a move got wrong is found by setting the year that it leads to beside the year of best play.
import type { Player } from "../../../../engine/player.ts";
import { cityAfter } from "../../answers.ts";
import type { HammurabiView, QuestionId } from "../../city.ts";
import type { Rules } from "../../rules.ts";
import type { HammurabiChoice } from "../solver/blame.ts";
import type { Plan } from "../solver/plan.ts";
import type { Planner } from "../solver/planner.ts";

export interface Comparison {
  readonly planner: Planner;
  readonly rules: Rules;
  readonly id: QuestionId;
  readonly city: HammurabiView;
  /** The city just after the move. */
  readonly after: HammurabiView;
  /** The year after the move, with best play from there. */
  readonly made: Plan;
  readonly best: Plan;
}

export interface Mistake {
  readonly kind: "land" | "food" | "seed";
  /** Whether a move that cost something, as a decision of this kind, is this mistake. The first that fits is told. */
  fits(comparison: Comparison): boolean;
  /** Why best play is better, with the position's figures. It follows the better move, so it never says "that". */
  why(comparison: Comparison, player: Player): string;
  /** For the next game, where there is no card. It never names the better move, since a page keeps that back for another try. */
  advice(comparison: Comparison): string;
  /** The move, in words that can follow "in year 3, when ". */
  example(comparison: Comparison, player: Player): string;
}

export function compare(
  planner: Planner,
  { view: city, prompt: { id }, action }: HammurabiChoice,
): Comparison {
  const { rules } = planner;
  const best = planner.yearAfter(id, city, planner.bestAnswer(id, city));
  const made = planner.yearAfter(id, city, action);
  return { planner, rules, id, city, after: cityAfter(rules, id, city, action), made, best };
}
