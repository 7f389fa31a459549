import { here, shortfall } from "../../state.ts";
import { dollars, percent, robots } from "../../units.ts";
import { isLastHope } from "../../warnings.ts";
import { chanceOfGaining, meanGain, meanGainSending } from "../solver/income.ts";
import { oneLoad, risk, roughly } from "../words/figures.ts";
import type { Comparison, Mistake } from "./mistake.ts";
import { aboard, lastDayToSalvage, left, quotaAtRisk, quotaAtStake, reckoning } from "./phrases.ts";

/** What one more trip of the last robot, and any that should follow it, add to the cargo on average. */
function gainOfLastRobot({ planner: { model }, view }: Comparison): number {
  return roughly(meanGainSending(model, model.positionOf(view), 1));
}

function onAverage(gain: number): string {
  return `On average sending it ${gain < 0 ? "loses" : "gains"} about ${dollars(Math.abs(gain))}.`;
}

export const STOPPING_MISTAKES: readonly Mistake[] = [
  {
    kind: "stopping",
    fits: ({ view }) => view.robots > 1,
    why(comparison) {
      const { planner, view } = comparison;
      const gain = roughly(meanGain(planner.model, planner.model.positionOf(view)));
      return `Leaving with ${robots(view.robots)} working gives up the rest of the day's haul. ${reckoning(comparison, gain)}`;
    },
    advice: () => "Stay while two robots work: with one kept back, a trip can only add to the cargo.",
    example: left,
  },
  {
    kind: "stopping",
    fits: ({ action }) => action.verb === "leave",
    why(comparison) {
      const {
        planner: { model },
        view,
      } = comparison;
      if (isLastHope(view))
        return `${lastDayToSalvage(view)} Leaving is certain to miss it, and the last robot's chance of finding it is ${percent(chanceOfGaining(model, model.positionOf(view), shortfall(view)))}. ${quotaAtStake(comparison)}`;
      const trip = `The last robot has a ${here(view).survival}% chance of bringing back ${oneLoad(view)}`;
      const against = view.cargo === 0 ? "and there is no cargo to lose" : `against ${risk(view)}`;
      const need = shortfall(view) > 0 ? `, and the quota still needs ${dollars(shortfall(view))}` : "";
      return `${trip}, ${against}${need}. ${reckoning(comparison, gainOfLastRobot(comparison))}`;
    },
    advice: () =>
      "Send the last robot too when there is little cargo to lose, or the quota is out of reach without it.",
    example: left,
  },
  {
    kind: "stopping",
    fits: () => true,
    why(comparison) {
      const { view } = comparison;
      const needed =
        view.balance < view.quota && shortfall(view) <= 0
          ? ", which with the balance already covers the quota"
          : "";
      const gain = gainOfLastRobot(comparison);
      return `The last robot can bring back ${oneLoad(view)}, against ${risk(view)}${needed}. ${onAverage(gain)} ${reckoning(comparison, -gain, quotaAtRisk(comparison))}`;
    },
    advice: () => "Leave when one robot is left, unless the cargo is small or the quota needs more.",
    example: ({ view }, { name }) => `${name} sent it with ${aboard(view)} aboard`,
  },
];
