import type { Item, SitePlan } from "../world.ts";
import { quotaOn } from "./calendar.ts";
import { gainsOf } from "./gains.ts";
import { between, locate } from "./grid.ts";
import { haulsAt } from "./hauls.ts";
import { affordable, type Kit, withItem } from "./kit.ts";
import type { Position } from "./position.ts";
import { salvage } from "./salvage.ts";
import { type Dawns, nightfall } from "./table.ts";

/** What each move is worth in a position, and which is best. */
export interface Plan {
  /** The item to buy before anything else, if any. */
  readonly purchase: Item | undefined;
  /** The robots to send if nothing is bought. A party of 0 leaves. */
  readonly party: number;
  readonly value: number;
  /** The value of leaving at once, then of sending 1 robot, 2 and so on. */
  readonly choices: readonly number[];
}

/** A plan, with the values behind it: for each number of working robots, one at each of `gains`. */
interface WorkedDay {
  readonly plan: Plan;
  readonly gains: readonly number[];
  readonly byRobots: readonly Float64Array[];
}

/** Values closer than this are equal. */
export const TIE = 1e-10;
/** Added for wealth, so that where the score cannot change the coach still plays for the most money. */
const THRIFT = 1e-5;
const MOST_REMEMBERED = 20_000;

/** Works out the rest of today from the exact position, and takes tomorrow's values from the table. */
export class Planner {
  private readonly dawns: Dawns;
  private readonly remembered = new Map<string, Plan>();

  constructor(dawns: Dawns) {
    this.dawns = dawns;
  }

  plan(position: Position): Plan {
    const { day, kit, balance, cargo, robots, site, weather } = position;
    const key = `${day} ${kit} ${balance} ${cargo} ${robots} ${site?.name} ${weather}`;
    const plan =
      this.remembered.get(key) ??
      (site ? this.workDay(position, site, new Map()).plan : this.planHome(position));
    if (this.remembered.size >= MOST_REMEMBERED) this.remembered.clear();
    this.remembered.set(key, plan);
    return plan;
  }

  private night(day: number, kit: Kit, balance: number): (cargo: number) => number {
    const score = nightfall(this.dawns, day, kit, balance);
    const quota = quotaOn(day);
    return (cargo) => {
      const value = score(cargo);
      return value === day ? day : value + THRIFT * (1 - quota / (quota + balance + cargo));
    };
  }

  /** Selling everything never hurts. What is left to choose is the shopping. */
  private planHome(position: Position): Plan {
    const { day, kit, balance, cargo } = position;
    const wealth = balance + cargo;
    const offers = affordable(kit, wealth).map((item) => {
      const bought = { ...position, kit: withItem(kit, item), balance: wealth - item.price, cargo: 0 };
      return { item, value: this.plan(bought).value };
    });
    const plan = choose([this.night(day, kit, wealth)(0)], offers);
    return { ...plan, choices: [this.night(day, kit, balance)(cargo)] };
  }

  /** Items can be bought between expeditions, so the day is solved for every kit that the balance allows. */
  private workDay(position: Position, site: SitePlan, solved: Map<Kit, WorkedDay>): WorkedDay {
    const { day, kit, balance, cargo, robots, weather } = position;
    const hauls = haulsAt(site, weather, kit);
    const gains = gainsOf(hauls, quotaOn(day) - balance - cargo);
    const night = this.night(day, kit, balance);
    const leaving = new Float64Array(gains.map((gain) => night(cargo + gain)));
    const byRobots = Array.from({ length: robots }, () => leaving.slice());
    const offers = affordable(kit, balance).map((item) => {
      const next = withItem(kit, item);
      const bought =
        solved.get(next) ??
        this.workDay({ ...position, kit: next, balance: balance - item.price }, site, solved);
      allowBuying(gains, byRobots, bought);
      return { item, value: bought.plan.value };
    });
    const sends = salvage(hauls, gains, { starts: [0], byRobots, wipedOut: Float64Array.of(night(0)) });
    const worked = { plan: choose([night(cargo), ...sends], offers), gains, byRobots };
    solved.set(kit, worked);
    return worked;
  }
}

/** Raises each value to that of buying an item at that point of the day. */
function allowBuying(gains: readonly number[], byRobots: readonly Float64Array[], bought: WorkedDay): void {
  for (let at = 0; at < gains.length; at++) {
    const { index, share } = locate(bought.gains, gains[at] ?? 0);
    for (let run = 0; run < byRobots.length; run++) {
      const values = byRobots[run] as Float64Array;
      values[at] = Math.max(values[at] ?? 0, between(bought.byRobots[run] as Float64Array, index, share));
    }
  }
}

/** Of equal moves, it is natural to buy nothing and send all but one robot. More cargo never hurts. */
function choose(choices: readonly number[], offers: readonly { item: Item; value: number }[]): Plan {
  let party = Math.max(0, choices.length - 2);
  for (let other = choices.length - 1; other > 0; other--)
    if ((choices[other] ?? 0) > (choices[party] ?? 0) + TIE) party = other;
  let plan: Plan = { purchase: undefined, party, value: choices[party] ?? 0, choices };
  for (const { item, value } of offers)
    if (value > plan.value + TIE) plan = { purchase: item, party, value, choices };
  return plan;
}
