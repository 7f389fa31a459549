import { gearOf } from "../../odds.ts";
import { type Item, type ScrapRules, type SiteRules, siteNamed } from "../../rules.ts";
import { here, type ScrapView, WEATHERS, type Weather } from "../../state.ts";
import { type Haul, listHauls } from "./hauls.ts";

/** A set of items, with one bit for each in the store's order. */
export type Kit = number;

/** A site in one weather. */
export interface Landing {
  readonly site: SiteRules;
  readonly weather: Weather;
}

/** A ship that has landed, with its fee paid. */
export interface Position {
  readonly day: number;
  readonly kit: Kit;
  readonly balance: number;
  readonly cargo: number;
  readonly robots: number;
  /** An index into the model's `landings`, or null at Home. */
  readonly landing: number | null;
}

/** An element that must be there. A bad index stops the solver, where a default would bend its results. */
export function at<Element>(list: ArrayLike<Element>, index: number): Element {
  const element = list[index];
  if (element === undefined) throw new RangeError(`The coach looked for entry ${index} of ${list.length}.`);
  return element;
}

/** One set of rules in the solver's terms: sets of items as numbers, and expeditions as lists of endings. */
export class Model {
  readonly rules: ScrapRules;
  /** The number of kits. The last holds every item. */
  readonly kits: number;
  /** Every site in every weather, site by site. */
  readonly landings: readonly Landing[];
  private readonly hauls = new Map<number, readonly Haul[]>();

  constructor(rules: ScrapRules) {
    this.rules = rules;
    this.kits = 2 ** rules.items.length;
    this.landings = rules.sites.flatMap((site) => WEATHERS.map((weather) => ({ site, weather })));
  }

  withItem(kit: Kit, item: Item): Kit {
    return kit | (1 << this.rules.items.indexOf(item));
  }

  itemsIn(kit: Kit): Item[] {
    return this.rules.items.filter((_, bit) => kit & (1 << bit));
  }

  /** The items not yet in the kit that `balance` can pay for. */
  affordable(kit: Kit, balance: number): Item[] {
    return this.rules.items.filter(({ price }, bit) => !(kit & (1 << bit)) && price <= balance);
  }

  itemNamed(name: string): Item {
    const { items } = this.rules;
    return at(
      items,
      items.findIndex((item) => item.name === name),
    );
  }

  haulsAt(landing: number, kit: Kit): readonly Haul[] {
    const key = landing * this.kits + kit;
    let hauls = this.hauls.get(key);
    if (!hauls) {
      const { site, weather } = at(this.landings, landing);
      hauls = listHauls(this.rules, site, weather, gearOf(this.rules, this.itemsIn(kit)));
      this.hauls.set(key, hauls);
    }
    return hauls;
  }

  /** The position after landing on the view's route, or the position itself once landed. */
  positionOf(view: ScrapView): Position {
    const { name, weather, fee } = here(view);
    const site = siteNamed(this.rules, name);
    return {
      day: view.day,
      kit: view.items.reduce((kit, item) => this.withItem(kit, this.itemNamed(item)), 0),
      balance: view.balance - (view.phase === "orbiting" ? fee : 0),
      cargo: view.cargo,
      robots: view.robots,
      landing: site ? this.rules.sites.indexOf(site) * WEATHERS.length + WEATHERS.indexOf(weather) : null,
    };
  }

  /** The position after a purchase. */
  buying(position: Position, item: Item): Position {
    return { ...position, kit: this.withItem(position.kit, item), balance: position.balance - item.price };
  }
}
