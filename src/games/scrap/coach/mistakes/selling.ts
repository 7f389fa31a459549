import { capitalised } from "../../../../engine/wording.ts";
import { atHome } from "../../state.ts";
import { dollars, placeName } from "../../units.ts";
import { bestRouted } from "../solver/advice.ts";
import { netOf, offerOf, outlookAt } from "../words/figures.ts";
import { inLastHours, whyLastHours, whySell } from "../words/hint.ts";
import type { Mistake } from "./mistake.ts";
import { aboard, landed, left, reckoning, whyNotHome } from "./phrases.ts";

export const SELLING_MISTAKES: readonly Mistake[] = [
  {
    kind: "selling",
    fits: ({ view }) => view.phase === "landed",
    why: ({ view }, player) => (inLastHours(view) ? whyLastHours(view, player) : whySell(view)),
    advice: () => "At Home, sell everything: holding cargo gains nothing.",
    example: left,
  },
  {
    kind: "selling",
    fits: ({ view }) => atHome(view),
    why(comparison) {
      const { planner, view } = comparison;
      const better = outlookAt(planner, bestRouted(planner, view));
      const wait =
        view.daysLeft === 1
          ? `The ${dollars(view.balance)} balance already covers tonight's ${dollars(view.quota)} quota`
          : `The quota is not due until day ${view.day + view.daysLeft - 1}`;
      return (
        whyNotHome(comparison, better) ??
        `${wait}, so the ${dollars(view.cargo)} cargo can wait. A day at Home finds nothing, and ${better.place} should bring ${offerOf(better)}. ${reckoning(comparison, netOf(better), { less: "since the cargo must still be sold on some day" })}`
      );
    },
    advice: () => "Go Home only when the balance needs the money, since a day there finds nothing.",
    example: landed,
  },
  {
    kind: "selling",
    fits: () => true,
    why(comparison, player) {
      const { planner, view } = comparison;
      const { balance, cargo, quota } = view;
      if (inLastHours(view)) return whyLastHours(view, player);
      const theirs = outlookAt(planner, view);
      if (view.daysLeft === 1 && balance - theirs.fee < quota)
        return `The ${dollars(quota)} quota is due tonight, and landing here leaves a balance of ${dollars(balance - theirs.fee)}. That ends the game. At Home the balance would be ${dollars(balance + cargo)}.`;
      const offer = `${capitalised(theirs.place)} should bring ${offerOf(theirs)}.`;
      if (cargo === 0) return `${offer} That is not worth the fee.`;
      const opened = [
        ...view.store
          .filter(({ name }) => !view.items.includes(name))
          .map(({ name, price }) => ({ name: `the ${name}`, price })),
        ...view.locations.map(({ name, fee }) => ({ name: `the fee of ${placeName(name)}`, price: fee })),
      ]
        .filter(({ price }) => price > balance - theirs.fee && price <= balance + cargo)
        .sort((a, b) => b.price - a.price)[0];
      const use = opened
        ? `enough for ${opened.name}`
        : `${cargo + balance >= quota ? "which covers" : "towards"} the ${dollars(quota)} quota`;
      return `${offer} Selling today would raise the balance from ${dollars(balance)} to ${dollars(balance + cargo)}, ${use}. ${reckoning(comparison, -netOf(theirs))}`;
    },
    advice: () => "Go Home when the balance needs the money, since cargo pays for no quota, fee or item.",
    example: (comparison, player) => `${landed(comparison, player)} and ${aboard(comparison.view)}`,
  },
];
