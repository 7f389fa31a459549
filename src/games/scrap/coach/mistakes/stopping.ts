import { here, shortfall } from "../../state.ts";
import { dollars, percent, robots } from "../../units.ts";
import { chanceOfGaining, meanGain } from "../solver/income.ts";
import { about, oneLoad, risk } from "../words/figures.ts";
import type { Mistake } from "./mistake.ts";
import { aboard, lastDayToSalvage, left } from "./phrases.ts";

export const STOPPING_MISTAKES: readonly Mistake[] = [
  {
    kind: "stopping",
    fits: ({ view }) => view.robots > 1,
    why: ({ planner: { model }, view }) =>
      `Leaving with ${robots(view.robots)} working gives up the rest of the day, which should bring ${about(meanGain(model, model.positionOf(view)))}.`,
    advice: () => "Stay while two robots work: with one kept back, a trip can only add to the cargo.",
    example: left,
  },
  {
    kind: "stopping",
    fits: ({ action }) => action.verb === "leave",
    why({ planner: { model }, view }) {
      if (view.daysLeft === 2 && shortfall(view) > 0)
        return `${lastDayToSalvage(view)} Leaving is certain to miss it, and the last robot's chance of finding it is ${percent(chanceOfGaining(model, model.positionOf(view), shortfall(view)))}.`;
      const trip = `The last robot has a ${here(view).survival}% chance of bringing back ${oneLoad(view)}`;
      if (view.cargo === 0) return `${trip}, and there is no cargo to lose.`;
      const need = shortfall(view) > 0 ? ` while the quota still needs ${dollars(shortfall(view))}` : "";
      return `${trip}. That is worth ${risk(view)}${need}.`;
    },
    advice: () =>
      "Send the last robot too when there is little cargo to lose, or the quota is out of reach without it.",
    example: left,
  },
  {
    kind: "stopping",
    fits: () => true,
    why({ view }) {
      const needed =
        view.balance < view.quota && shortfall(view) <= 0
          ? ", which with the balance already covers the quota"
          : "";
      return `The last robot can bring back ${oneLoad(view)}, against ${risk(view)}${needed}.`;
    },
    advice: () => "Leave when one robot is left, unless the cargo is small or the quota needs more.",
    example: ({ view }, { name }) => `${name} sent it with ${aboard(view)} aboard`,
  },
];
