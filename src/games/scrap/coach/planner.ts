import { atHome, here, type ScrapView, type Weather } from "../state.ts";
import { type Item, SITES, type SitePlan } from "../world.ts";
import { quotaOn } from "./calendar.ts";
import { type Haul, haulsAt, safeHaul } from "./hauls.ts";
import { itemsIn, KITS, type Kit, kitOf } from "./kit.ts";
import { salvage } from "./salvage.ts";
import { type Dawns, nightfall } from "./table.ts";

/** A ship that has landed, with its fee paid. */
export interface Position {
  readonly day: number;
  readonly kit: Kit;
  readonly balance: number;
  readonly cargo: number;
  readonly robots: number;
  /** Undefined at Home. */
  readonly site: SitePlan | undefined;
  readonly weather: Weather;
}

/** What to buy now, and then how many robots to send. A party of 0 leaves, after selling if at Home. */
export interface Plan {
  readonly purchases: readonly Item[];
  readonly party: number;
  readonly value: number;
}

/** Values closer than this are equal. */
export const TIE = 1e-10;
/** Added for wealth, so that where the score cannot change the coach still plays for the most money. */
const THRIFT = 1e-5;
const STEPS = 48;
/** A day is followed up to this many times its usual haul. */
const REACH = 5;
const MOST_REMEMBERED = 50_000;

/** The position after landing on the view's route, or the position itself once landed. */
export function positionOf(view: ScrapView): Position {
  const { name, weather, fee } = here(view);
  return {
    day: view.day,
    kit: kitOf(view.items),
    balance: view.balance - (view.phase === "orbiting" ? fee : 0),
    cargo: view.cargo,
    robots: view.robots,
    site: atHome(view) ? undefined : SITES.find((site) => site.name === name),
    weather,
  };
}

const PRICES: readonly number[] = Array.from({ length: KITS }, (_, kit) =>
  itemsIn(kit).reduce((sum, { price }) => sum + price, 0),
);

/** Works out the rest of today from the exact position, and takes tomorrow's values from the table. */
export class Planner {
  private readonly dawns: Dawns;
  private readonly hauls = new Map<string, { hauls: Haul[]; usual: number }>();
  private readonly remembered = new Map<string, number[]>();

  constructor(dawns: Dawns) {
    this.dawns = dawns;
  }

  /** Tries every set of items that the balance allows. */
  plan(position: Position): Plan {
    const { day, kit, site, weather, robots } = position;
    const balance = position.balance + (site ? 0 : position.cargo);
    const cargo = site ? position.cargo : 0;
    let best: Plan = { purchases: [], party: 0, value: 0 };
    for (let extra = 0; extra < KITS; extra++) {
      const price = PRICES[extra] ?? 0;
      if (extra & kit || price > balance) continue;
      const choices = this.choices({
        day,
        kit: kit | extra,
        balance: balance - price,
        cargo,
        robots,
        site,
        weather,
      });
      const party = bestParty(choices);
      const value = choices[party] ?? 0;
      if (value > best.value + TIE) best = { purchases: itemsIn(extra), party, value };
    }
    return best;
  }

  /** The value of leaving at once, then of sending 1 robot, 2 and so on. */
  choices(position: Position): number[] {
    const { day, kit, balance, cargo, robots, site, weather } = position;
    if (!site) return [this.night(position)(cargo)];
    const key = `${day} ${kit} ${balance} ${cargo} ${robots} ${site.name} ${weather}`;
    const choices = this.remembered.get(key) ?? this.work(position, site);
    if (this.remembered.size >= MOST_REMEMBERED) this.remembered.clear();
    this.remembered.set(key, choices);
    return choices;
  }

  private night({ day, kit, balance }: Position): (cargo: number) => number {
    const score = nightfall(this.dawns, day, kit, balance);
    const quota = quotaOn(day);
    return (cargo) => {
      const value = score(cargo);
      return value === day ? day : value + THRIFT * (1 - quota / (quota + balance + cargo));
    };
  }

  private work(position: Position, site: SitePlan): number[] {
    const { day, kit, balance, cargo, robots, weather } = position;
    const key = `${kit} ${site.name} ${weather}`;
    let known = this.hauls.get(key);
    if (!known) {
      const hauls = haulsAt(site, weather, kit);
      known = { hauls, usual: safeHaul(hauls) };
      this.hauls.set(key, known);
    }
    const gains = gainsUpTo(REACH * known.usual, quotaOn(day) - balance - cargo);
    const night = this.night(position);
    const leaving = new Float64Array(gains.map((gain) => night(cargo + gain)));
    return salvage(known.hauls, gains, { starts: [0], leaving, wipedOut: Float64Array.of(night(0)) }, robots)
      .choices;
  }
}

/** Amounts that the cargo may yet gain: closest where they are likeliest, and on both sides of the quota. */
function gainsUpTo(reach: number, shortfall: number): number[] {
  const gains = shortfall > 0 && shortfall < reach ? [shortfall - 1, shortfall] : [];
  for (let step = 0; step <= STEPS; step++) {
    const share = step / STEPS;
    const gain = Math.round((reach * share * (1 + 3 * share * share)) / 4);
    if (!gains.includes(gain)) gains.push(gain);
  }
  return gains.sort((a, b) => a - b);
}

/** Of equal choices, all but one robot is the natural party. More cargo never hurts, so only the last robot may rest. */
function bestParty(choices: readonly number[]): number {
  let best = Math.max(0, choices.length - 2);
  for (let party = choices.length - 1; party > 0; party--)
    if ((choices[party] ?? 0) > (choices[best] ?? 0) + TIE) best = party;
  return best;
}
