/** What a ruler must keep to for one verdict. */
export interface Limits {
  /** The highest toll that is forgiven. */
  readonly toll: number;
  /** The fewest acres for each person at the end. */
  readonly acresEach: number;
}

/** Every figure of the game, under the names that a rules file uses. rule-fields.ts says what each means. */
export interface Rules {
  /** Whose order of the year and ways of rounding apply. A rules file has those of its base. */
  readonly style: "standard" | "1978";
  /** Acres that cannot be sold. */
  readonly acresKept: number;
  readonly years: number;
  readonly population: number;
  readonly grain: number;
  readonly acres: number;
  readonly lowestPrice: number;
  readonly highestPrice: number;
  /** Null when it is drawn, like any other year's. */
  readonly firstPrice: number | null;
  readonly bestYield: number;
  readonly plaguePercent: number;
  readonly food: number;
  readonly uprisingPercent: number;
  readonly acresWorked: number;
  /** So many bushels plant so many acres. */
  readonly seed: { readonly bushels: number; readonly acres: number };
  /** In percent: how often rats come, and the least and the most of the store that they eat. */
  readonly rats: { readonly percent: number; readonly least: number; readonly most: number };
  readonly verdicts: { readonly revered: Limits; readonly respected: Limits; readonly resented: Limits };
}

export const STANDARD_RULES: Rules = {
  style: "standard",
  acresKept: 0,
  years: 10,
  population: 100,
  grain: 2800,
  acres: 1000,
  lowestPrice: 17,
  highestPrice: 23,
  firstPrice: 19,
  bestYield: 6,
  plaguePercent: 15,
  food: 20,
  uprisingPercent: 45,
  acresWorked: 10,
  seed: { bushels: 2, acres: 1 },
  rats: { percent: 40, least: 10, most: 30 },
  verdicts: {
    revered: { toll: 30, acresEach: 10 },
    respected: { toll: 100, acresEach: 9 },
    resented: { toll: 330, acresEach: 7 },
  },
};

export const RULES_OF_1978: Rules = {
  ...STANDARD_RULES,
  style: "1978",
  acresKept: 1,
  highestPrice: 26,
  firstPrice: null,
  bestYield: 5,
  plaguePercent: 20,
  seed: { bushels: 1, acres: 2 },
  rats: { percent: 40, least: 25, most: 50 },
};

/** With no plague to thin the city and no famine forgiven, the stars must be earned by trading land. */
export const MERCHANT_RULES: Rules = {
  ...STANDARD_RULES,
  lowestPrice: 10,
  highestPrice: 30,
  firstPrice: 20,
  plaguePercent: 0,
  verdicts: {
    revered: { toll: 0, acresEach: 8 },
    respected: { toll: 0, acresEach: 6 },
    resented: { toll: 0, acresEach: 4 },
  },
};
