import type { Choice } from "../../../../engine/coach.ts";
import type { Player } from "../../../../engine/player.ts";
import type { Action } from "../../actions.ts";
import type { ScrapView } from "../../state.ts";
import { days, robots } from "../../units.ts";
import { describeMove, scaleOf } from "../../voice.ts";
import { adviceFor } from "../solver/advice.ts";
import { at } from "../solver/model.ts";
import type { Planner } from "../solver/planner.ts";
import { partyOf, slipsOf } from "../solver/slips.ts";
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

/** For a move that cost nothing, the reason for the coach's own. A second slip is given its part of the cost. */
export function why(planner: Planner, choice: Choice<ScrapView, Action>, player: Player): string {
  const [first, second] = comparisonsOf(planner, choice);
  if (!first?.cost) return explain(planner, choice.view, adviceFor(planner, choice.view));
  const reason = mistakeIn(first).why(first, player);
  const { step, change } = scaleOf(planner.model.rules);
  if (!second || second.cost < step / 2) return reason;
  const other =
    second.better.verb === "buy"
      ? `buying the ${second.better.name} first`
      : `${second.better.verb === "send" ? `sending ${partyOf(second.better)}` : "leaving"}`;
  return `${reason} The other ${change(second.cost)} came from not ${other}.`;
}

/** A trip that cost through an item not bought is told as that, without naming the item. */
export function describeChoice(planner: Planner, { view, action }: Choice<ScrapView, Action>): string {
  const move = describeMove(view, action);
  const { kind, cost } = at(slipsOf(planner, view, action), 0);
  return kind === "store" && cost > 0 && action.verb !== "buy"
    ? `buy nothing before ${action.verb === "send" ? `sending ${robots(action.robots)}` : "leaving"}`
    : move;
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
