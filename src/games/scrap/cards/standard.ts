// The thresholds come from a search by simulation. `npm run bench -- cards` measures them on other seeds.
import type { Card } from "../../../engine/card.ts";
import { type Action, send } from "../actions.ts";
import { here, type ScrapView } from "../state.ts";
import { isLastHope } from "../warnings.ts";
import { atSite, firstAffordable, keepOneBack, meetQuota, nextItem } from "./shared.ts";

export const STANDARD_CARD: Card<ScrapView, Action> = {
  rules: [
    {
      id: "quota",
      title: "Meeting the quota",
      text: "Go Home only on a quota day, if the balance is short. On quota days never spend below the quota. At Home, sell everything and leave.",
      reason:
        "Only the balance counts for the quota. When it already covers it, a day at Home is a day's haul lost.",
      move: meetQuota,
    },
    {
      id: "items",
      title: "Buying items",
      text: "With three or four days left for the quota, counting today, buy the cheapest item you lack whenever that leaves at least half the quota in the balance.",
      reason:
        "Items multiply every later haul, and make the dear sites worth their fees. Half a quota can be found again in time.",
      paysWith: ["rich", "fees"],
      move: (view) =>
        view.daysLeft >= 3 && (view.phase === "orbiting" || atSite(view))
          ? nextItem(view, view.balance - view.quota / 2)
          : null,
    },
    {
      id: "rich",
      title: "The richest sites",
      text: "Once you own five items, land at the first you can afford: Eclipsed Abyss, Eclipsed Vault, Flooded Abyss, Clear Shipwreck, non-Stormy Vault, Shipwreck in any weather.",
      reason:
        "Well equipped, these bring about twice what a free site does, after the fee. This is their order.",
      paysWith: ["items", "fees"],
      move: (view) =>
        view.items.length >= 5
          ? firstAffordable(view, [
              ["Abyss", "Eclipsed"],
              ["Vault", "Eclipsed"],
              ["Abyss", "Flooded"],
              ["Shipwreck", "Clear"],
              ["Vault", "non-Stormy"],
              ["Shipwreck", "any"],
            ])
          : null,
    },
    {
      id: "fees",
      title: "Paying for sites",
      text: "With two to four items, land at the first you can afford: Eclipsed Abyss, Eclipsed Vault, non-Stormy Shipwreck.",
      reason:
        "Without items a fee eats all that a dear site adds. With a few, it pays in the right weather: an eclipse brings 70% more scrap.",
      paysWith: ["items", "rich"],
      move: (view) =>
        view.items.length >= 2 && view.items.length <= 4
          ? firstAffordable(view, [
              ["Abyss", "Eclipsed"],
              ["Vault", "Eclipsed"],
              ["Shipwreck", "non-Stormy"],
            ])
          : null,
    },
    {
      id: "free",
      title: "Working a free site",
      text: "Without a paid site, salvage free, even on quota days. Take the first on offer: Eclipsed Reactor, Clear Scrapyard, non-Stormy Foundry, non-Stormy Reactor, Foundry in any weather.",
      reason:
        "A needless day at Home finds nothing. The free sites are close in worth, so the weather decides, and a storm takes a quarter of the scrap.",
      move: (view) =>
        firstAffordable(view, [
          ["Reactor", "Eclipsed"],
          ["Scrapyard", "Clear"],
          ["Foundry", "non-Stormy"],
          ["Reactor", "non-Stormy"],
          ["Foundry", "any"],
        ]),
    },
    {
      id: "all",
      title: "Sending every robot",
      text: "With no cargo aboard, send every working robot if survival is 35% or more.",
      reason:
        "Each robot finds more in a larger party, and there is nothing to lose yet. Below 35%, too many such days end with nothing.",
      move: (view) =>
        atSite(view) && view.cargo === 0 && here(view).survival >= 35 ? send(view.robots) : null,
    },
    {
      id: "keep",
      title: "Keeping one back",
      text: "Normally send all but one robot, and leave when one remains. On the day before a quota day, send that one while balance plus cargo is short of the quota.",
      reason:
        "Each robot finds more in a larger party, and with one aboard a trip can only add to the cargo. The last is worth risking only where leaving would end the game.",
      move: (view) => keepOneBack(view, isLastHope(view)),
    },
  ],
};
