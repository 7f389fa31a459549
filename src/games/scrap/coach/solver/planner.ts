import { between } from "../../../../solving/axis.ts";
import { quotaOn } from "../../calendar.ts";
import type { Item } from "../../rules.ts";
import { gainsOf } from "./income.ts";
import { at, type Kit, type Model, type Position } from "./model.ts";
import { forEachCrew, salvage } from "./salvage.ts";
import type { DawnTable } from "./table.ts";

/** What each move is worth in a position, and which is best. */
export interface DayPlan {
  /** The item to buy before anything else, if any. */
  readonly purchase: Item | undefined;
  /** The robots to send if nothing is bought. A party of 0 leaves. */
  readonly party: number;
  readonly value: number;
  /** The value of leaving at once, then of sending 1 robot, 2 and so on. */
  readonly choices: readonly number[];
}

/** A plan, with the values behind it: for each number of working robots, one at each of `gains`. */
interface SolvedDay {
  readonly plan: DayPlan;
  readonly gains: Float64Array;
  readonly values: Float64Array;
}

/** Added for wealth, so that where the days survived cannot change the coach still plays for the most money. */
const WEALTH_BONUS = 1e-5;
const MOST_REMEMBERED = 20_000;

/** Whether one value is above another by more than floating point could account for. */
export function beats(value: number, other: number): boolean {
  return value > other + 1e-12 * Math.max(100, other);
}

/** Works out the rest of today from the exact position, and takes tomorrow's values from the table. */
export class Planner {
  readonly model: Model;
  private readonly table: DawnTable;
  private readonly remembered = new Map<string, DayPlan>();

  constructor(table: DawnTable) {
    this.table = table;
    this.model = table.model;
  }

  plan(position: Position): DayPlan {
    const { day, kit, balance, cargo, robots, landing } = position;
    const key = `${day} ${kit} ${balance} ${cargo} ${robots} ${landing}`;
    const plan =
      this.remembered.get(key) ??
      (landing === null ? this.planHome(position) : this.solveDay(position, landing, new Map()).plan);
    if (this.remembered.size >= MOST_REMEMBERED) this.remembered.clear();
    this.remembered.set(key, plan);
    return plan;
  }

  /** The same for a player who buys nothing today. */
  planWithoutShopping(position: Position): DayPlan {
    return position.landing === null
      ? this.plan(position)
      : this.solveDay(position, position.landing, null).plan;
  }

  /** What the best plan buys before it sends anyone, and the position after that. */
  shop(position: Position): { shopping: Item[]; after: Position } {
    const shopping: Item[] = [];
    let after = position;
    for (let item = this.plan(after).purchase; item; item = this.plan(after).purchase) {
      shopping.push(item);
      after = this.model.buying(after, item);
    }
    return { shopping, after };
  }

  private night(day: number, kit: Kit, balance: number): (cargo: number) => number {
    const { rules } = this.model;
    const score = this.table.night(day, kit, balance);
    if (rules.days !== null) return score;
    const quota = quotaOn(rules, day);
    return (cargo) => {
      const value = score(cargo);
      return value === day ? day : value + WEALTH_BONUS * (1 - quota / (quota + balance + cargo));
    };
  }

  /** Selling everything never hurts, and nothing is left to choose. */
  private planHome(position: Position): DayPlan {
    const { balance, cargo } = position;
    const value = this.leaving({ ...position, balance: balance + cargo, cargo: 0 });
    return { purchase: undefined, party: 0, value, choices: [this.leaving(position)] };
  }

  /**
   * The value of leaving Home. What can be bought tonight can be bought at dawn, so where the table's error
   * makes a purchase tonight look better, waiting is given the same value and is never blamed.
   */
  private leaving(position: Position): number {
    const { day, kit, balance, cargo } = position;
    const bought = this.model
      .affordable(kit, balance)
      .map((item) => at(this.plan(this.model.buying(position, item)).choices, 0));
    return Math.max(this.night(day, kit, balance)(cargo), ...bought);
  }

  /** Items can be bought between expeditions, so the day is solved for every kit that the balance allows, unless `solved` is null. */
  private solveDay(position: Position, landing: number, solved: Map<Kit, SolvedDay> | null): SolvedDay {
    const { model } = this;
    const { day, kit, balance, cargo, robots } = position;
    const hauls = model.haulsAt(landing, kit);
    const gains = gainsOf(hauls, quotaOn(model.rules, day) - balance - cargo);
    const night = this.night(day, kit, balance);
    const values = forEachCrew(
      gains.map((gain) => night(cargo + gain)),
      robots,
    );
    const offers = (solved ? model.affordable(kit, balance) : []).map((item) => {
      const bought =
        solved?.get(model.withItem(kit, item)) ??
        this.solveDay(model.buying(position, item), landing, solved);
      allowBuying(gains, values, bought);
      return { item, value: bought.plan.value, leaving: at(bought.plan.choices, 0) };
    });
    const sends = salvage(hauls, gains, { starts: [0], values, wipedOut: Float64Array.of(night(0)) });
    // As at Home, leaving is worth as much as buying and then leaving.
    const leaving = Math.max(night(cargo), ...offers.map((offer) => offer.leaving));
    const today = { plan: choose([leaving, ...sends], offers), gains, values };
    solved?.set(kit, today);
    return today;
  }
}

/** Raises each value to that of buying an item at that point of the day. Both lists of gains rise. */
function allowBuying(gains: Float64Array, values: Float64Array, bought: SolvedDay): void {
  let below = 0;
  for (let step = 0; step < gains.length; step++) {
    const gain = gains[step] as number;
    while (below < bought.gains.length - 2 && (bought.gains[below + 1] as number) <= gain) below++;
    const low = bought.gains[below] as number;
    const share = Math.min(1, (gain - low) / ((bought.gains[below + 1] as number) - low));
    for (
      let cell = step, theirs = below;
      cell < values.length;
      cell += gains.length, theirs += bought.gains.length
    ) {
      const value = between(bought.values[theirs] as number, bought.values[theirs + 1] as number, share);
      values[cell] = Math.max(values[cell] as number, value);
    }
  }
}

/** Of equal moves, it is natural to buy nothing and send all but one robot. More cargo never hurts. */
function choose(choices: readonly number[], offers: readonly { item: Item; value: number }[]): DayPlan {
  let party = Math.max(0, choices.length - 2);
  for (let other = choices.length - 1; other > 0; other--)
    if (beats(at(choices, other), at(choices, party))) party = other;
  let plan: DayPlan = { purchase: undefined, party, value: at(choices, party), choices };
  for (const { item, value } of offers)
    if (beats(value, plan.value)) plan = { purchase: item, party, value, choices };
  return plan;
}
