import { atHome, here } from "../../state.ts";
import { dollars, percent } from "../../units.ts";
import { bestRouted } from "../solver/advice.ts";
import { netOf, offerOf, outlookAt, sideBySide } from "../words/figures.ts";
import type { Comparison, Mistake } from "./mistake.ts";
import {
  CLEARLY_LIKELIER,
  chanceOfQuota,
  ITEMS_AND_FEES,
  landed,
  quotaAtStake,
  reckoning,
  whyNotHome,
} from "./phrases.ts";

function whySite(comparison: Comparison): string {
  const { planner, view } = comparison;
  const best = bestRouted(planner, view);
  const [theirs, better] = [outlookAt(planner, view), outlookAt(planner, best)];
  const left = view.balance - theirs.fee;
  if (view.daysLeft === 1 && left < view.quota)
    return `The ${dollars(theirs.fee)} fee leaves a balance of ${dollars(left)}, short of the ${dollars(view.quota)} quota that is due tonight, which ends the game.`;
  if (atHome(view))
    return (
      whyNotHome(comparison, better) ??
      `There is nothing to sell at Home, while ${better.place} should bring ${offerOf(better)}. ${reckoning(comparison, netOf(better))}`
    );
  const hauls = `In today's weather, ${sideBySide(better, theirs)}.`;
  if (view.daysLeft === 2) {
    const [low, high] = [chanceOfQuota(planner, view, theirs), chanceOfQuota(planner, view, better)];
    if (high > low + CLEARLY_LIKELIER)
      return `This is the last day to salvage. The chance of ending it with enough for the ${dollars(view.quota)} quota is ${percent(high)} at ${better.place}, and ${percent(low)} at ${theirs.place}. ${quotaAtStake(comparison)}`;
  }
  const gain = netOf(better) - netOf(theirs);
  const sum = reckoning(comparison, gain);
  if (gain > 0) return `${hauls} ${sum}`;
  if (better.fee < theirs.fee)
    return `${hauls} But the fee leaves ${dollars(left)} in the balance, and cargo pays for no fee, item or quota until a day is spent selling it. ${sum}`;
  return `${hauls} Here the spread of the haul counts for more than its average: survival is ${here(best).survival}% against ${here(view).survival}%. ${sum}`;
}

/** How much less the place that was chosen costs than the best one. */
function feeSaved({ planner, view }: Comparison): number {
  return here(bestRouted(planner, view)).fee - here(view).fee;
}

export const SITE_MISTAKES: readonly Mistake[] = [
  {
    kind: "site",
    fits: (comparison) => !atHome(comparison.view) && feeSaved(comparison) > 0,
    why: whySite,
    advice: ({ planner }) =>
      planner.model.rules.items.length > 0
        ? ITEMS_AND_FEES
        : "Once the balance can spare a fee, pay it: a richer site usually earns it back that day.",
    example: landed,
  },
  {
    kind: "site",
    fits: (comparison) => feeSaved(comparison) < 0,
    why: whySite,
    advice: () => "Pay a fee only when today's haul will clear it and the balance can spare it.",
    example: landed,
  },
  {
    kind: "site",
    fits: () => true,
    why: whySite,
    advice: () => "Compare the sites each morning, by survival as well as scrap: the weather changes both.",
    example: landed,
  },
];
