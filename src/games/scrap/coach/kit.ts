import { ITEMS, type Item } from "../world.ts";

/** A set of items, with one bit for each in the store's order. */
export type Kit = number;

export const KITS: number = 2 ** ITEMS.length;

export function withItem(kit: Kit, item: Item): Kit {
  return kit | (1 << ITEMS.indexOf(item));
}

export function itemsIn(kit: Kit): Item[] {
  return ITEMS.filter((_, bit) => kit & (1 << bit));
}

/** The items not yet in the kit that `balance` can pay for. */
export function affordable(kit: Kit, balance: number): Item[] {
  return ITEMS.filter(({ price }, bit) => !(kit & (1 << bit)) && price <= balance);
}

export function kitOf(names: readonly string[]): Kit {
  return ITEMS.filter(({ name }) => names.includes(name)).reduce(withItem, 0);
}
