import { capitalised } from "../../../../engine/wording.ts";
import type { Action } from "../../actions.ts";
import type { Item } from "../../rules.ts";
import { atHome, shortfall } from "../../state.ts";
import { days, dollars } from "../../units.ts";
import { afterBuying, bestRouted, planAt } from "../solver/advice.ts";
import { meanGain } from "../solver/income.ts";
import type { Planner } from "../solver/planner.ts";
import { daysToCome, itemList, outlookAt, roughly } from "../words/figures.ts";
import { inLastHours } from "../words/hint.ts";
import type { Mistake } from "./mistake.ts";
import { ITEMS_AND_FEES, inTheBalance, reckoning } from "./phrases.ts";

function itemOf({ model }: Planner, purchase: Action): Item {
  return model.itemNamed(purchase.verb === "buy" ? purchase.name : "");
}

export const STORE_MISTAKES: readonly Mistake[] = [
  {
    kind: "store",
    fits: ({ action }) => action.verb === "buy",
    why({ planner, view, action, cost }) {
      const item = itemOf(planner, action);
      const after = afterBuying(planner, view, item.name);
      const price = `The ${item.name} costs ${dollars(item.price)}`;
      if (inLastHours(view))
        return `${price}, which comes off the score, and no day is left to earn it back.`;
      const best = bestRouted(planner, view);
      const { fee, place, shopping } = outlookAt(planner, best);
      const unsellable = view.daysLeft === 1 && !atHome(best);
      if (
        unsellable
          ? after.balance - (view.phase === "orbiting" ? fee : 0) < view.quota
          : view.daysLeft <= 2 && shortfall(after) > 0
      )
        return `${price}, which leaves ${dollars(after.balance)} in the balance${view.cargo > 0 ? ` and ${dollars(view.cargo)} of cargo` : ""}, with the ${dollars(view.quota)} quota due ${view.daysLeft === 1 ? "tonight. That ends the game" : "tomorrow"}.`;
      if (view.phase === "orbiting" && fee > after.balance)
        return `${price}, which leaves ${dollars(after.balance)}: too little for ${place}, today's best site, whose fee is ${dollars(fee)}.`;
      if (
        shopping.length > 0 &&
        !shopping.includes(item) &&
        shopping.reduce((sum, other) => sum + other.price, 0) > after.balance
      )
        return `${price}, which leaves ${dollars(after.balance)}: too little for ${itemList(shopping)}, the better buy now.`;
      const time = `${view.lastDay ? "" : "about "}${days(daysToCome(view, planAt(planner, best).value))} to go`;
      const earned = Math.round(item.price - cost);
      if (view.lastDay && earned >= 0)
        return `${price}. With ${time}, and less in the balance for fees and the quota, it earns back only about ${dollars(earned)}.`;
      return `${price}, with ${time}. It leaves only ${dollars(after.balance)} in the balance for fees and the ${dollars(view.quota)} quota.`;
    },
    advice: () => "Buy an item only when the balance can spare it and it has time to pay.",
    example: ({ planner, view, action }, { name }) =>
      `${name} bought the ${itemOf(planner, action).name} with ${inTheBalance(view)}`,
  },
  {
    kind: "store",
    fits: () => true,
    why(comparison) {
      const { planner, view } = comparison;
      const { shopping, after } = planner.shop(planner.model.positionOf(view));
      const gain = roughly(
        meanGain(planner.model, after) - meanGain(planner.model, planner.model.positionOf(view)),
      );
      const price = dollars(view.balance - after.balance);
      const [is, it] = shopping.length > 1 ? ["are worth their", "they add"] : ["is worth its", "it adds"];
      return `${capitalised(itemList(shopping))} ${is} ${price} over the days to come, so waiting only loses what ${it} to the haul meanwhile. ${reckoning(comparison, gain, { less: "since the store stays open" })}`;
    },
    advice: ({ planner }) =>
      planner.model.rules.sites.some(({ fee }) => fee > 0)
        ? ITEMS_AND_FEES
        : "Buy items as soon as the balance can spare them, since they pay on every trip that follows.",
    example: ({ view }, { name }) => `${name} had ${inTheBalance(view)}`,
  },
];
