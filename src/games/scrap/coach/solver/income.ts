// What a day at a site brings in money, whatever that does for the score.
import type { Haul } from "./hauls.ts";
import { at, type Model, type Position } from "./model.ts";
import { forEachCrew, salvage } from "./salvage.ts";

const STEPS = 30;
/** A day is followed as far as this many usual days would get. */
const REACH = 4;

/** The mean of a whole day's scrap with the best parties, if one robot is always kept back. */
export function safeIncome(hauls: readonly Haul[], robots: number): number {
  const byRobots = [0, 0];
  for (let working = 2; working <= robots; working++) {
    let best = 0;
    for (let party = 1; party < working; party++) {
      let sum = 0;
      let harmed = 0;
      for (const { broken, chance, least, most } of hauls.filter((haul) => haul.party === party)) {
        sum += chance * ((least + most) / 2 + (broken > 0 ? at(byRobots, working - broken) : 0));
        if (broken > 0) harmed += chance;
      }
      // A party that comes back whole is sent again.
      best = Math.max(best, sum / harmed);
    }
    byRobots.push(best);
  }
  return at(byRobots, robots);
}

const usualGains = new WeakMap<readonly Haul[], Float64Array>();

function spacedGains(hauls: readonly Haul[]): Float64Array {
  const { most, chance } = at(hauls, 0);
  const twoLoneRobots = (2 * most) / (1 - chance);
  const reach = REACH * Math.max(1, twoLoneRobots, safeIncome(hauls, at(hauls, hauls.length - 1).party));
  const shares = Array.from({ length: STEPS + 1 }, (_, step) => step / STEPS);
  return Float64Array.from(
    new Set(shares.map((share) => Math.round((reach * share * (1 + 3 * share * share)) / 4))),
  );
}

/** Amounts that the cargo may yet gain today: closest where they are likeliest, and on both sides of `shortfall`. */
export function gainsOf(hauls: readonly Haul[], shortfall: number): Float64Array {
  const usual = usualGains.get(hauls) ?? spacedGains(hauls);
  usualGains.set(hauls, usual);
  if (shortfall <= 0 || shortfall >= at(usual, usual.length - 1)) return usual;
  return Float64Array.of(
    ...usual,
    ...[shortfall - 1, shortfall].filter((gain) => !usual.includes(gain)),
  ).sort();
}

/** For a first party of 1 robot, 2 and so on: the mean `reward` for the day's gain, played for that alone. */
function playFor(
  model: Model,
  position: Position,
  shortfall: number,
  reward: (gain: number) => number,
): number[] {
  const { landing, kit, cargo, robots } = position;
  if (landing === null) return [];
  const hauls = model.haulsAt(landing, kit);
  const gains = gainsOf(hauls, shortfall);
  const values = forEachCrew(gains.map(reward), robots);
  return salvage(hauls, gains, { starts: [0], values, wipedOut: Float64Array.of(reward(-cargo)) });
}

/** What the rest of the day adds to the cargo on average, if `party` robots are sent first. */
export function meanGainSending(model: Model, position: Position, party: number): number {
  return at(
    playFor(model, position, 0, (gain) => gain),
    party - 1,
  );
}

/** What the rest of the day adds to the cargo on average, when played for money alone. */
export function meanGain(model: Model, position: Position): number {
  return Math.max(0, ...playFor(model, position, 0, (gain) => gain));
}

/** The chance that the rest of the day adds `amount` to the cargo, when played for that alone, and `party` goes first. */
export function chanceOfGaining(model: Model, position: Position, amount: number, party?: number): number {
  const chances = playFor(model, position, amount, (gain) => (gain >= amount ? 1 : 0));
  return party === undefined ? Math.max(0, ...chances) : at(chances, party - 1);
}
