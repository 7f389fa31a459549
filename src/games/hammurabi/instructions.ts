import { GAP, line, type Passage } from "../../engine/passage.ts";
import { BUSHELS_A_PERSON, type Laws, RATS, UPRISING_PERCENT } from "./laws.ts";
import { thresholds } from "./reports.ts";

/** The sentences in which the rule sets differ. */
export interface Lore {
  readonly farming: readonly string[];
  /** The end of a year, in order, up to the new price of land. */
  readonly year: readonly string[];
}

const STARVATION = `Those without ${BUSHELS_A_PERSON} bushels starve. More than ${UPRISING_PERCENT}% means an uprising.`;
const SELL_LAND = "When the harvest falls short, land can be sold for food.";
const TOLL = "The toll adds up the percent who starved in each year. Plague never counts.";

export function standardLore(laws: Laws): Lore {
  return {
    farming: [
      "Each person can farm at most 10 acres of land",
      "It takes 2 bushels of grain to farm an acre of land",
    ],
    year: [
      `Plague strikes ${laws.plaguePercent}% of the time and kills half the people.`,
      STARVATION,
      "If nobody starved, newcomers arrive: more of them when the city is rich.",
      `Each planted acre yields 1 to ${laws.bestYield} bushels.`,
      `Rats come ${RATS.percent}% of the time and eat ${RATS.least}% to ${RATS.most}% of the store, harvest included.`,
    ],
  };
}

export function loreOf1978(laws: Laws): Lore {
  return {
    farming: [
      "Each person can farm just under 10 acres of land",
      "One bushel of grain plants 2 acres, and you must always keep one acre",
    ],
    year: [
      `Each planted acre yields 1 to ${laws.bestYield} bushels.`,
      "Before the harvest comes in, rats eat half the store one year in five, and a quarter one year in five.",
      "Newcomers set out, famine or not: more of them when the city is rich.",
      `${STARVATION} Then the newcomers join.`,
      `Plague strikes ${laws.plaguePercent}% of the time and kills half the people.`,
    ],
  };
}

export const PRIMER: readonly string[] = [
  "Rule a city for ten years. Each year you trade land, feed the people and plant the fields.",
  `A person eats ${BUSHELS_A_PERSON} bushels a year. If more than ${UPRISING_PERCENT}% starve, you are thrown out.`,
  SELL_LAND,
  "You are judged on how few starved and on the acres left for each person.",
];

export function instructions(lore: Lore): Passage {
  const facts = [
    `Each person needs at least ${BUSHELS_A_PERSON} bushels of grain per year to survive`,
    ...lore.farming,
    "The market price for land fluctuates yearly",
  ];
  return [
    line(
      "Congratulations, you are the newest ruler of ancient Sumer, elected for a ten year term of office. Your duties are to dispense food, direct farming, and buy and sell land as needed to support your people. Watch out for rat infestations and the plague! Grain is the general currency, measured in bushels. The following will help you in your decisions:",
    ),
    GAP,
    ...facts.map((fact) => line(`- ${fact}`)),
    GAP,
    line(
      `Rule wisely and you will be showered with appreciation at the end of your term. Rule poorly and you will be kicked out of office! That happens at once if more than ${UPRISING_PERCENT}% starve in one year. ${SELL_LAND}`,
    ),
    GAP,
    thresholds(),
    line(TOLL, "quiet"),
  ];
}

export function rulesText(laws: Laws, lore: Lore): Passage {
  const year = [
    ...lore.year,
    `Land gets a new price, from ${laws.lowestPrice} to ${laws.highestPrice} bushels an acre.`,
  ];
  return [
    ...instructions(lore),
    GAP,
    line("After you plant, the year ends in this order:", "heading"),
    ...year.map((step, index) => line(`${index + 1}. ${step}`)),
  ];
}
