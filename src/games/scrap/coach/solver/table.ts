import { packSheet, unpackSheet } from "../../../../solving/sheet.ts";
import { fingerprintOf, type SolvedTable } from "../../../../solving/table.ts";
import { deadlineOf, finalScore, nextQuota, quotaOn } from "../../calendar.ts";
import type { ScrapRules } from "../../rules.ts";
import { type Grid, gridsFor, type Sheet } from "./grid.ts";
import { growthOf } from "./growth.ts";
import { at, type Kit, type Model } from "./model.ts";

/** Raised whenever the same rules would get another grid or another layout. */
const LAYOUT_VERSION = 2;

/** Names and welcomes play no part in a solution, so a table outlives a change to them. */
export function fingerprintFor(rules: ScrapRules): string {
  const sites = rules.sites.map(({ minScrap, maxScrap, survival, fee }) => [
    minScrap,
    maxScrap,
    survival,
    fee,
  ]);
  const items = rules.items.map(({ price, survival, scrap, recovery }) => [price, survival, scrap, recovery]);
  return fingerprintOf([LAYOUT_VERSION, { ...rules, sites, items }]);
}

/** The score of a player who, from the dawn of `day`, sells what there is and never salvages again. */
function coastingScore(rules: ScrapRules, day: number, wealth: number): number {
  if (rules.days !== null) return wealth;
  let score = deadlineOf(rules, day);
  for (let quota = quotaOn(rules, day); quota <= wealth; quota = nextQuota(rules, quota))
    score += rules.quotaDays;
  return score;
}

/** The expected score at each dawn, before the weather is known: a sheet for each day and kit. */
export class DawnTable {
  readonly model: Model;
  readonly coarseness: number;
  /** One for each day that is solved. No real game goes on after the last. */
  readonly grids: readonly Grid[];
  /** By day and then by kit. The solver fills it from the end. */
  readonly packed: Uint8Array[];
  /** Scores are stored as whole multiples of this. It is a power of two, so that they are exact in a sheet. */
  private readonly unit: number;
  private readonly unpacked = new Map<number, Sheet>();

  constructor(model: Model, { coarseness, sheets }: Pick<SolvedTable, "coarseness" | "sheets">) {
    const growth = growthOf(model);
    const { haul, richest } = at(growth, growth.length - 1);
    this.model = model;
    this.coarseness = coarseness;
    this.grids = gridsFor(model.rules, growth, coarseness);
    this.packed = [...sheets];
    this.unit =
      model.rules.days === null
        ? 1 / 128
        : 2 ** Math.ceil(Math.log2(Math.max(haul / 2 ** 12, richest / 2 ** 20)));
  }

  gridOn(day: number): Grid {
    return at(this.grids, day - 1);
  }

  sheet(day: number, kit: Kit): Sheet {
    const index = (day - 1) * this.model.kits + kit;
    let sheet = this.unpacked.get(index);
    if (!sheet) {
      sheet = new Float32Array(unpackSheet(at(this.packed, index), this.gridOn(day))).map(
        (units) => units * this.unit,
      );
      this.unpacked.set(index, sheet);
    }
    return sheet;
  }

  pack(day: number, sheet: Sheet): Uint8Array {
    return packSheet(
      sheet.map((value) => Math.round(value / this.unit)),
      this.gridOn(day),
    );
  }

  /** Keeps one day's sheets, by kit, and lets go of the unpacked ones, which the day before will not need. */
  store(day: number, sheets: readonly Sheet[]): void {
    for (const [kit, sheet] of sheets.entries())
      this.packed[(day - 1) * this.model.kits + kit] = this.pack(day, sheet);
    this.unpacked.clear();
  }

  /** The same values at the points of a grid that is coarser by `factor`. */
  thinned(factor: number): DawnTable {
    const thin = new DawnTable(this.model, { coarseness: this.coarseness * factor, sheets: [] });
    for (let day = 1; day <= this.grids.length; day++) {
      const [from, { balances, wealths, columns }] = [this.gridOn(day), thin.gridOn(day)];
      const rows = balances.points.map((balance) => from.balances.place(balance));
      const places = wealths.points.map((wealth) => from.wealths.place(wealth));
      const sheets = Array.from({ length: this.model.kits }, (_, kit) => {
        const sheet = this.sheet(day, kit);
        const read = (_: number, cell: number): number =>
          from.read(sheet, at(rows, Math.floor(cell / columns)), at(places, cell % columns));
        return thin.gridOn(day).newSheet().map(read);
      });
      thin.store(day, sheets);
      this.unpacked.clear();
    }
    return thin;
  }

  /** The expected score on ending `day` with this kit and balance, for any cargo. */
  night(day: number, kit: Kit, balance: number): (cargo: number) => number {
    const { rules } = this.model;
    if (day === rules.days || (day === deadlineOf(rules, day) && balance < quotaOn(rules, day)))
      return () => finalScore(rules, day, balance);
    if (day >= this.grids.length) return (cargo) => coastingScore(rules, day + 1, balance + cargo);
    const grid = this.gridOn(day + 1);
    const sheet = this.sheet(day + 1, kit);
    const row = grid.balances.place(balance);
    return (cargo) => {
      const wealth = balance + cargo;
      const value = grid.read(sheet, row, grid.wealths.place(wealth));
      const beyond = wealth - grid.wealths.last;
      if (beyond <= 0) return value;
      return rules.days === null ? Math.max(value, coastingScore(rules, day + 1, wealth)) : value + beyond;
    };
  }
}
