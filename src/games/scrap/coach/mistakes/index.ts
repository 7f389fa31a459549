import type { Choice } from "../../../../engine/coach.ts";
import type { Player } from "../../../../engine/player.ts";
import type { Action } from "../../actions.ts";
import type { ScrapView } from "../../state.ts";
import { days } from "../../units.ts";
import { adviceFor } from "../solver/advice.ts";
import { at } from "../solver/model.ts";
import type { Planner } from "../solver/planner.ts";
import { slipsOf } from "../solver/slips.ts";
import { explain } from "../words/hint.ts";
import type { Comparison, Mistake } from "./mistake.ts";
import { PARTY_MISTAKES } from "./party.ts";
import { SELLING_MISTAKES } from "./selling.ts";
import { SITE_MISTAKES } from "./site.ts";
import { STOPPING_MISTAKES } from "./stopping.ts";
import { STORE_MISTAKES } from "./store.ts";

/** The last of each kind fits every move. */
const MISTAKES = [
  ...SITE_MISTAKES,
  ...SELLING_MISTAKES,
  ...STORE_MISTAKES,
  ...PARTY_MISTAKES,
  ...STOPPING_MISTAKES,
];

function mistakeIn(comparison: Comparison): Mistake {
  return at(
    MISTAKES.filter(({ kind, fits }) => kind === comparison.kind && fits(comparison)),
    0,
  );
}

function comparisonsOf(planner: Planner, { view, action }: Choice<ScrapView, Action>): Comparison[] {
  return slipsOf(planner, view, action).map((slip) => ({ ...slip, planner }));
}

function totalCost(comparisons: readonly Comparison[]): number {
  return comparisons.reduce((sum, { cost }) => sum + cost, 0);
}

/** For a move that cost nothing, the reason for the coach's own. */
export function why(planner: Planner, choice: Choice<ScrapView, Action>, player: Player): string {
  const comparison = at(comparisonsOf(planner, choice), 0);
  return comparison.cost > 0
    ? mistakeIn(comparison).why(comparison, player)
    : explain(planner, choice.view, adviceFor(planner, choice.view));
}

/** The advice against the costliest mistake of one kind, and where that mistake cost most. */
export function ruleOfThumb(
  planner: Planner,
  kind: string,
  choices: readonly Choice<ScrapView, Action>[],
  player: Player,
): string {
  const cases = choices
    .flatMap((choice) => comparisonsOf(planner, choice))
    .filter((comparison) => comparison.kind === kind && comparison.cost > 0)
    .sort((a, b) => b.cost - a.cost);
  const mistakes = cases.map(mistakeIn);
  const [habit] = [...new Set(mistakes)]
    .map((mistake) => cases.filter((_, index) => mistakes[index] === mistake))
    .sort((a, b) => totalCost(b) - totalCost(a));
  if (!habit) return "These choices cost nothing.";
  const worst = at(habit, 0);
  const { advice, example } = mistakeIn(worst);
  const often = new Set(habit.map(({ view }) => view.day)).size;
  return `${advice(worst)} This mattered ${often > 1 ? `on ${days(often)}, and most ` : ""}on day ${worst.view.day}, when ${example(worst, player)}.`;
}
