// The thresholds come from a search by simulation. `npm run bench -- cards` measures them on other seeds.
import type { Card } from "../../../engine/card.ts";
import { type Action, send } from "../actions.ts";
import { wipeOutChance } from "../odds.ts";
import { HOME } from "../rules.ts";
import { here, type ScrapView, shortfall } from "../state.ts";
import { atSite, firstAffordable, headFor, keepOneBack, meetQuota, nextItem, spendable } from "./shared.ts";

export const SPRINT_CARD: Card<ScrapView, Action> = {
  rules: [
    {
      id: "quota",
      title: "Meeting the quota",
      text: "Go Home on day 12, and on a quota day if the balance is short. On quota days never spend below the quota. At Home, sell everything and leave.",
      reason:
        "Only the balance counts, for a quota and for the score. When it already covers the quota, a day at Home is a day's haul lost.",
      move: meetQuota,
    },
    {
      id: "cash",
      title: "Cashing in early",
      text: "Up to day 9, go Home when the cargo is $750 or more and the balance is under $250.",
      reason:
        "Cargo pays no fee. Selling it early opens the Vault, and usually frees the quota day for salvage.",
      move: (view) =>
        view.phase === "orbiting" && view.day <= 9 && view.cargo >= 750 && view.balance < 250
          ? headFor(view, HOME.name)
          : null,
    },
    {
      id: "items",
      title: "Buying items",
      text: "On day 1, buy the Flashlight. Through day 9, while all four robots work, buy the store's next item whenever that leaves $110 (from day 7, $360).",
      reason:
        "An item adds a share to every haul, so it pays most at the rich sites. What you keep back is for their fees.",
      paysWith: ["fees"],
      move(view) {
        if (view.day > 9 || view.robots < 4 || (view.phase === "landed" && !atSite(view))) return null;
        const kept = view.day === 1 ? 0 : view.day < 7 ? 110 : 360;
        return nextItem(view, Math.min(view.balance - kept, spendable(view)));
      },
    },
    {
      id: "fees",
      title: "Paying for sites",
      text: "Land at the first you can afford: an Eclipsed Vault; a non-Stormy Vault, if the balance is at least $500 or it is day 11; a non-Stormy Shipwreck.",
      reason:
        "With items, these bring half as much again as a free site or more, after the fee. $500 leaves enough for tomorrow's fee too.",
      paysWith: ["items"],
      move: (view) =>
        firstAffordable(view, [
          ["Vault", view.balance >= 500 || view.day === 11 ? "non-Stormy" : "Eclipsed"],
          ["Shipwreck", "non-Stormy"],
        ]),
    },
    {
      id: "free",
      title: "Working a free site",
      text: "Without a paid site, salvage free, even on quota days. Take the first on offer: a Clear Scrapyard, if you lack the Tow cable; a non-Stormy Reactor; any Scrapyard.",
      reason:
        "In clear weather the Scrapyard's robots last for many trips. The Reactor's break at once, which matters less when the Tow cable saves half their load.",
      move: (view) =>
        firstAffordable(view, [
          ...(view.items.includes("Tow cable") ? [] : [["Scrapyard", "Clear"] as const]),
          ["Reactor", "non-Stormy"],
          ["Scrapyard", "any"],
        ]),
    },
    {
      id: "all",
      title: "Sending every robot",
      text: "Send every working robot while the cargo, times the percent shown for losing it, is under a quarter of the most that a lone robot finds here today.",
      reason:
        "Each robot finds more in a larger party. While the risk to the cargo is this small, that gain is worth it.",
      move(view) {
        if (!atSite(view)) return null;
        const { survival, maxScrap } = here(view);
        // In whole percent, as the screen shows it.
        const chance = Math.round(100 * wipeOutChance(survival, view.robots));
        return view.cargo * chance < 25 * maxScrap ? send(view.robots) : null;
      },
    },
    {
      id: "keep",
      title: "Keeping one back",
      text: "Normally send all but one robot, and leave when one remains. On days 3 and 7, send that one if balance plus cargo is $1 to $100 below the quota.",
      reason:
        "Each robot finds more in a larger party, and with one aboard a trip can only add to the cargo. The last is worth risking only where it may save the game.",
      move: (view) =>
        keepOneBack(
          view,
          (view.day === 3 || view.day === 7) && shortfall(view) > 0 && shortfall(view) <= 100,
        ),
    },
  ],
};
