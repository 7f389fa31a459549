import { mentions } from "./figures.ts";
import type { Year } from "./game.ts";
import { SEED_AN_ACRE } from "./player.ts";

/** A year's grain, counted up from the answers and the report. */
export interface Account {
  readonly year: Year;
  readonly harvest: number;
  /** The grain shown, less the grain expected. */
  readonly off: number;
  /** "unclear" when rats could explain the difference. */
  readonly result: "right" | "wrong" | "unclear";
  readonly expected: string;
  readonly got: string;
}

export function harvestIn({ after, orders }: Year): number | undefined {
  if (after.harvest !== undefined) {
    // "Harvest: 3" can only be the yield of an acre.
    const isYield = after.harvest > 0 && after.harvest <= 6 && orders.plant > 6 && after.yield === undefined;
    return isYield ? after.harvest * orders.plant : after.harvest;
  }
  if (orders.plant === 0) return 0;
  return after.yield === undefined ? undefined : after.yield * orders.plant;
}

/**
 * Undefined when a figure is lacking or in doubt. `knownOff` is a difference that every year has, from a fault that
 * is already reported.
 */
export function accountOf(year: Year, knownOff = 0): Account | undefined {
  const { before, after, orders, text } = year;
  const harvest = harvestIn(year);
  const traded = orders.sell - orders.buy;
  const price = traded === 0 ? 0 : before.price;
  // A yield that no acre can have was worked out by division, and the harvest cannot be told from it.
  if (after.harvest === undefined && (after.yield ?? 0) > 6) return undefined;
  if (year.outcome !== "taken" || harvest === undefined || price === undefined) return undefined;
  if (before.grain === undefined || after.grain === undefined) return undefined;
  const terms: [number, string][] = [
    [traded * price, `for ${Math.abs(traded)} acres at ${price}`],
    [-orders.feed, "food"],
    [-SEED_AN_ACRE * orders.plant, "seed"],
    [knownOff, "from the fault in seed"],
    [harvest, "harvest"],
    [-(after.rats ?? 0), "rats"],
  ];
  const expected = terms.reduce((sum, [bushels]) => sum + bushels, before.grain);
  const sum = terms.map(([bushels, what]) =>
    bushels === 0 ? "" : ` ${bushels < 0 ? "-" : "+"} ${Math.abs(bushels)} ${what}`,
  );
  const off = after.grain - expected;
  // Rats that go unreported take 10% to 30%, of the grain before the harvest or after it.
  const unseenRats = -off >= (expected - harvest) / 10 - 1 && -off <= 0.31 * Math.max(expected, before.grain);
  // In "the price rose from 19 to 21" the reader takes the wrong number.
  const otherPrice =
    traded !== 0 && price + off / traded >= 17 && mentions(year.textBefore, price + off / traded);
  if (off !== 0 && otherPrice) return undefined;
  const unclear = after.rats === undefined ? unseenRats : after.rats !== 0;
  return {
    year,
    harvest,
    off,
    result: off === 0 || mentions(text, expected) ? "right" : unclear ? "unclear" : "wrong",
    expected: `${expected} bushels in storage (${before.grain}${sum.join("")})`,
    got: String(after.grain),
  };
}

/** The years that do not add up. Rats are no excuse for a difference that stays the same whatever they eat. */
export function wrongAmong(accounts: readonly Account[]): Account[] {
  const ratsWith = (off: number): Set<number | undefined> =>
    new Set(
      accounts.filter((one) => one.off === off && one.year.after.rats).map((one) => one.year.after.rats),
    );
  return accounts.filter(
    ({ result, off }) => result === "wrong" || (result === "unclear" && ratsWith(off).size >= 3),
  );
}

/**
 * A year that stands for them all, once they agree. One alone settles nothing: a wrong sum can come out right by
 * luck, and where rats go unreported there is more room for misreading.
 */
export function settled(accounts: readonly Account[]): Account | undefined {
  const right = accounts.filter(({ result }) => result === "right");
  const wrong = wrongAmong(accounts);
  if (wrong.length === 0) return right.length >= 3 ? right[0] : undefined;
  const enough = accounts.some(({ year }) => year.after.rats !== undefined) ? 3 : 6;
  const typical =
    wrong.find((one) => wrong.some((other) => other !== one && other.off === one.off)) ?? wrong[0];
  return typical && wrong.length >= enough + 2 * right.length ? { ...typical, result: "wrong" } : undefined;
}
