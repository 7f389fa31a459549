import type { Field, GroupField, NumberField, RuleFields } from "../../engine/fields.ts";
import { editionOf } from "./editions.ts";
import type { Rules } from "./rules.ts";

/** With wider swings, trading could pile up more grain than can be counted exactly. */
const WIDEST_SWING = 10;

function whole(name: string, min: number, max: number, summary: string, label?: string): NumberField {
  return { type: "number", name, min, max, summary, ...(label ? { label } : {}) };
}

function group(name: string, summary: string, fields: readonly Field[]): GroupField {
  return { type: "group", name, summary, fields };
}

function verdict(name: string, stars: number): GroupField {
  return group(name, `What ${stars} stars ask.`, [
    whole("toll", 0, 5000, "The highest toll: the percent who starved in each year, added up."),
    whole("acresEach", 0, 100, "The fewest acres for each person at the end."),
  ]);
}

function ratFields({ style }: Rules): Field[] {
  return style === "1978"
    ? [
        whole("least", 0, 100, "The percent of the store that they eat one year in five."),
        whole("most", 0, 100, "The percent that they eat in another year in five."),
      ]
    : [
        whole("percent", 0, 100, "The chance that they come in a year, in percent."),
        whole("least", 0, 100, "The least percent of the store that they eat."),
        whole("most", 0, 100, "The most percent of the store that they eat."),
      ];
}

function fields(base: Rules): Field[] {
  return [
    whole("years", 1, 50, "The length of the reign.", "Years"),
    whole("population", 1, 10_000, "The people at the start.", "People"),
    whole("grain", 0, 1_000_000, "The bushels in store at the start.", "Bushels"),
    whole("acres", 1, 100_000, "The land at the start.", "Acres"),
    whole("lowestPrice", 1, 1000, "The lowest price of an acre, in bushels.", "Lowest price of land"),
    whole("highestPrice", 1, 1000, "The highest price of an acre, in bushels.", "Highest price of land"),
    {
      ...whole("firstPrice", 1, 1000, "The first year's price, or the nearest one that is in the range."),
      orNull: "drawn like any other",
    },
    whole("bestYield", 1, 30, "An acre yields from 1 bushel to this many.", "Best yield"),
    whole("plaguePercent", 0, 100, "The chance of a plague in a year, in percent.", "Chance of plague, %"),
    whole("food", 1, 200, "The bushels that a person eats in a year.", "Bushels a person eats"),
    whole("uprisingPercent", 0, 99, "If more than this percent starve in a year, the ruler is deposed."),
    whole("acresWorked", 1, 100, "The acres that a person can plant."),
    group("seed", "So many bushels plant so many acres.", [
      whole("bushels", 1, 20, "The bushels of seed."),
      whole("acres", 1, 20, "The acres that they plant."),
    ]),
    group("rats", "What rats do to the store.", ratFields(base)),
    group("verdicts", "What each verdict asks of a ruler who serves the whole term.", [
      verdict("revered", 4),
      verdict("respected", 3),
      verdict("resented", 2),
    ]),
  ];
}

/** A field's name, and its value. */
type Figure = readonly [name: string, value: number];

/** Pairs of fields, of which the first must not be above the second. */
function orderedPairs({ lowestPrice, highestPrice, rats, verdicts }: Rules): [Figure, Figure][] {
  const limit = (name: keyof Rules["verdicts"], field: "toll" | "acresEach"): Figure => [
    `verdicts.${name}.${field}`,
    verdicts[name][field],
  ];
  return [
    [
      ["lowestPrice", lowestPrice],
      ["highestPrice", highestPrice],
    ],
    [
      ["rats.least", rats.least],
      ["rats.most", rats.most],
    ],
    [limit("revered", "toll"), limit("respected", "toll")],
    [limit("respected", "toll"), limit("resented", "toll")],
    [limit("respected", "acresEach"), limit("revered", "acresEach")],
    [limit("resented", "acresEach"), limit("respected", "acresEach")],
  ];
}

function contradiction(rules: Rules): string | null {
  for (const [[lower, low], [higher, high]] of orderedPairs(rules)) {
    if (low > high) {
      return `"${lower}" is ${low}, which is above "${higher}", ${high}. Lower the first to ${high} or less, or raise the second to ${low} or more.`;
    }
  }
  const { lowestPrice, highestPrice } = rules;
  if (highestPrice <= WIDEST_SWING * lowestPrice) return null;
  return `"highestPrice" is ${highestPrice}, which is more than ${WIDEST_SWING} times "lowestPrice", ${lowestPrice}. Lower the first to ${WIDEST_SWING * lowestPrice} or less, or raise the second to ${Math.ceil(highestPrice / WIDEST_SWING)} or more.`;
}

export const HAMMURABI_FIELDS: RuleFields<Rules> = { fields, contradiction, edition: editionOf };
