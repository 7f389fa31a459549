import type { Player } from "../../../../engine/player.ts";
import { wipeOutChance } from "../../odds.ts";
import { here, shortfall } from "../../state.ts";
import { dollars, percent } from "../../units.ts";
import { chanceOfGaining, meanGainSending } from "../solver/income.ts";
import { partyOf } from "../solver/slips.ts";
import { about, roughly } from "../words/figures.ts";
import type { Comparison, Mistake } from "./mistake.ts";
import {
  aboard,
  CLEARLY_LIKELIER,
  lastDayToSalvage,
  quotaAtRisk,
  quotaAtStake,
  reckoning,
} from "./phrases.ts";

function whyParty(comparison: Comparison): string {
  const { planner, view, action, better: wiser } = comparison;
  const [sent, best] = [partyOf(action), partyOf(wiser)];
  const { model } = planner;
  const position = model.positionOf(view);
  const allIn = (party: number): string => {
    const chance = percent(wipeOutChance(here(view).survival, party));
    const stake = view.cargo > 0 ? `losing the ${dollars(view.cargo)} cargo` : "ending the day with nothing";
    return `With nobody kept back, the chance of ${stake} is ${chance}.`;
  };
  if (view.daysLeft === 2 && shortfall(view) > 0) {
    const chance = (party: number): number => chanceOfGaining(model, position, shortfall(view), party);
    if (chance(best) > chance(sent) + CLEARLY_LIKELIER)
      return `${lastDayToSalvage(view)} The chance of finding it is ${percent(chance(best))} after sending ${best}, and ${percent(chance(sent))} after sending ${sent}. ${quotaAtStake(comparison)}`;
  }
  const [theirs, better] = [meanGainSending(model, position, sent), meanGainSending(model, position, best)];
  const outcome = (gain: number): string => (gain < 0 ? `a loss of ${about(-gain)}` : about(gain));
  const hauls = `The rest of the day should bring ${outcome(better)} after sending ${best}, and ${outcome(theirs)} after sending ${sent}. ${reckoning(comparison, roughly(better) - roughly(theirs), quotaAtRisk(comparison))}`;
  if (sent === view.robots) return `${allIn(sent)} ${hauls}`;
  if (better <= theirs) return `Here the spread of the haul counts for more than its average. ${hauls}`;
  if (best < sent) return `A smaller party saves robots for later trips. ${hauls}`;
  const { partyBonus } = model.rules;
  const bonus = `Each robot beyond the first adds ${partyBonus}% to what all of them find.`;
  return partyBonus > 0 ? `${bonus} ${hauls}` : hauls;
}

function sent({ view, action }: Comparison, { name }: Player): string {
  return `${name} sent ${partyOf(action)} of ${view.robots} with ${aboard(view)} aboard`;
}

export const PARTY_MISTAKES: readonly Mistake[] = [
  {
    kind: "party",
    fits: ({ action, better }) => partyOf(action) < partyOf(better),
    why: whyParty,
    advice: ({ planner }) =>
      `Send larger parties${planner.model.rules.partyBonus > 0 ? ", since each robot then finds more" : ""}. The cargo is safe while one stays behind. Send them all when it is small, or the quota is slipping away.`,
    example: sent,
  },
  {
    kind: "party",
    fits: ({ view, action }) => partyOf(action) === view.robots,
    why: whyParty,
    advice: () => "Keep one robot back once there is cargo to lose.",
    example: sent,
  },
  {
    kind: "party",
    fits: () => true,
    why: whyParty,
    advice: () => "Save robots for later trips when a larger party finds little more.",
    example: sent,
  },
];
