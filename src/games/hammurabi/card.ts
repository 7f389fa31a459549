// The strategy cards. Their figures were found by simulation, and `npm run bench -- cards` measures them.
import { tradeToward } from "./answers.ts";
import { landToKeep, stewardsAnswer } from "./bots.ts";
import type { HammurabiView, QuestionId } from "./city.ts";
import { foodFor } from "./formulas.ts";
import { MERCHANT_RULES, RULES_OF_1978, type Rules, STANDARD_RULES } from "./rules.ts";
import type { HammurabiCard, HammurabiRule } from "./suggestion.ts";

const isTrade = (id: QuestionId): boolean => id === "buy" || id === "sell";

/** The trade that leaves food for everyone and nothing for seed. */
function allLand(rules: Rules, id: QuestionId, city: HammurabiView): number {
  return tradeToward(landToKeep(rules, city, foodFor(rules, city.population), 0), id, city);
}

/** Food for so many, as far as the grain goes. */
function rations(rules: Rules, city: HammurabiView, mouths: number): number {
  return Math.min(city.grain, foodFor(rules, mouths));
}

/** Rounded up. */
const percentOf = (population: number, percent: number): number => Math.ceil((population * percent) / 100);

const holdLand = (rules: Rules, when = "Before year 10"): HammurabiRule => ({
  id: "land",
  title: "Hold land",
  text: `${when}, trade to hold the most land that leaves 20 bushels a person, and seed to plant it all, up to 10 acres a person.`,
  reason: `Land grows grain, and rats cannot eat it. Seed is ${rules.style === "1978" ? "a bushel for 2 acres" : "2 bushels an acre"}: add up food and seed, and divide what is short or spare by the price of an acre and its seed.`,
  move: (city, { id }) => (isTrade(id) ? stewardsAnswer(rules, id, city) : null),
});

const feedEveryone = (rules: Rules, opening = "Feed"): HammurabiRule => ({
  id: "feed",
  title: "Full rations",
  text: `${opening} everyone: exactly 20 bushels a person.`,
  reason: "The toll never comes down again, and a bushel more than they can eat is lost.",
  move: (city, { id }) => (id === "feed" ? stewardsAnswer(rules, id, city) : null),
});

const plantAll = (rules: Rules, opening = "Plant"): HammurabiRule => ({
  id: "plant",
  title: "Plant everything",
  text: `${opening} as many acres as you can.`,
  reason: `An average harvest is ${rules.style === "1978" ? "six times" : "nearly twice"} its seed.`,
  move: (city, { id }) => (id === "plant" ? stewardsAnswer(rules, id, city) : null),
});

function standardCard(rules: Rules): HammurabiCard {
  const lastLand: HammurabiRule = {
    id: "endland",
    title: "End with land",
    text: "In year 10, trade to hold the most land that leaves 20 bushels a person. Keep nothing for seed.",
    reason: "The verdict counts land, not grain, and the last harvest comes too late to buy any.",
    move: (city, { id }) => (isTrade(id) && city.year === 10 ? allLand(rules, id, city) : null),
  };
  const famines: HammurabiRule[] = [
    {
      id: "famine",
      title: "An early famine",
      text: "In year 1, hand out only 1,600 bushels, which starves 20 people.",
      reason:
        "A person eats 20 bushels and grows about 15, so each one costs land every year. Four stars forgive a toll of 30, and it saves most when spent early.",
      move: (city, { id }) => (id === "feed" && city.year === 1 ? rations(rules, city, 80) : null),
    },
    {
      id: "endfood",
      title: "The last rations",
      text: "In year 10, with under 10 acres a person, feed one person for every full 10 acres, but at least 55% of the people, rounded up.",
      reason:
        "Those who are fed share the land. A toll of up to 100 still allows three stars, where too little land leaves one.",
      move(city, { id }) {
        const { year, acres, population } = city;
        if (id !== "feed" || year < 10 || acres >= 10 * population) return null;
        return rations(rules, city, Math.max(Math.floor(acres / 10), percentOf(population, 55)));
      },
    },
    {
      id: "newcomers",
      title: "Keep newcomers away",
      text: "From year 2, feed all but one person, as long as the toll is 28 or less and there are over 50 people.",
      reason:
        "Nobody comes to a city where anyone starved. One death adds at most 2 to the toll, and keeps away about three who would need food and land.",
      move: (city, { id }) =>
        id === "feed" && city.year > 1 && city.toll <= 28 && city.population > 50
          ? rations(rules, city, city.population - 1)
          : null,
    },
  ];
  return {
    rules: [
      lastLand,
      holdLand(rules),
      ...famines,
      feedEveryone(rules, "Unless another rule applies, feed"),
      plantAll(rules),
    ],
    humane: {
      rules: [lastLand, holdLand(rules), feedEveryone(rules), plantAll(rules)],
      cost: "Feeding everyone costs about 0.9 stars a game, since only a plague then leaves land enough for four.",
    },
  };
}

function cardOf1978(rules: Rules): HammurabiCard {
  const lastLand: HammurabiRule = {
    id: "endland",
    title: "End with land",
    text: "In year 10, trade to hold the most land that leaves 20 bushels a person, and plant nothing.",
    reason: "The verdict counts land, not grain, and the last harvest only draws newcomers to share it.",
    move(city, { id }) {
      if (city.year < 10 || id === "feed") return null;
      return id === "plant" ? 0 : allLand(rules, id, city);
    },
  };
  const famines: HammurabiRule[] = [
    {
      id: "famine",
      title: "Famine when crowded",
      text: "Before year 10, if the toll is 0 and there are under 7 acres a person, feed only 70% of the people, rounded up.",
      reason:
        "A city so crowded sells more land for food every year. Four stars forgive a toll of 30, and until then a plague may do the thinning for nothing.",
      move: (city, { id }) =>
        id === "feed" && city.year < 10 && city.toll === 0 && city.acres < 7 * city.population
          ? rations(rules, city, percentOf(city.population, 70))
          : null,
    },
    {
      id: "endfood",
      title: "The last rations",
      text: "In year 10, at toll 0 with under 12 acres a person, feed 70%. At any other toll with under 10 acres a person, feed 55%. Round people up.",
      reason:
        "Those who are fed share the land with about ten newcomers. A toll of 30 still allows four stars, and 100 allows three.",
      move(city, { id }) {
        const [acresEach, percent] = city.toll === 0 ? [12, 70] : [10, 55];
        return id === "feed" && city.year === 10 && city.acres < acresEach * city.population
          ? rations(rules, city, percentOf(city.population, percent))
          : null;
      },
    },
  ];
  const plant = plantAll(rules, "Before year 10, plant");
  return {
    rules: [
      lastLand,
      holdLand(rules),
      ...famines,
      feedEveryone(rules, "Unless another rule applies, feed"),
      plant,
    ],
    humane: {
      rules: [lastLand, holdLand(rules), feedEveryone(rules), plant],
      cost: "Feeding everyone costs about 0.4 stars a game, since only a plague then leaves land enough for four.",
    },
  };
}

function merchantCard(rules: Rules): HammurabiCard {
  const buyLow: HammurabiRule = {
    id: "allin",
    title: "All in land",
    text: "In year 10, or when land costs 11 or less, trade to hold the most land that leaves 20 bushels a person. Keep nothing for seed.",
    reason:
      "The verdict counts land, and the last harvest comes too late to buy any. Land at 11 or less gains more in a year than seed does.",
    move: (city, { id }) =>
      isTrade(id) && (city.year === 10 || city.price <= 11) ? allLand(rules, id, city) : null,
  };
  const sellHigh: HammurabiRule = {
    id: "dear",
    title: "Sell dear land",
    text: "Before year 10, at price 22 or more, trade until the store holds 12,000 bushels, plus 3,000 for each step above 22, or until no land is left.",
    reason:
      "Land averages 20, so the grain should buy more of it back, even after the rats. The dearer it is, the more is worth the risk: 3,000 bushels more for each step in price.",
    move(city, { id }) {
      const { year, price } = city;
      if (!isTrade(id) || year === 10 || price < 22) return null;
      return tradeToward(landToKeep(rules, city, 12_000 + 3000 * (price - 22), 0), id, city);
    },
  };
  return {
    rules: [buyLow, sellHigh, holdLand(rules, "At prices 12 to 21"), feedEveryone(rules), plantAll(rules)],
  };
}

/** By the name of the rules. A rules file has none. */
export const CARDS: Readonly<Record<string, HammurabiCard>> = {
  standard: standardCard(STANDARD_RULES),
  "1978": cardOf1978(RULES_OF_1978),
  merchant: merchantCard(MERCHANT_RULES),
};
