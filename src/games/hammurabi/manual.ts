import { GAP, line, type Passage } from "../../engine/passage.ts";
import type { Manual } from "../../engine/voice.ts";
import { capitalised, grouped } from "../../engine/wording.ts";
import type { HammurabiView } from "./city.ts";
import type { HammurabiEdition } from "./hammurabi.ts";
import { hasRats, standing } from "./reports.ts";
import type { Rules } from "./rules.ts";
import { acres, bushels, people, range, yearsOf } from "./units.ts";
import { thresholds } from "./verdict-table.ts";
import { SELL_LAND, TOLL } from "./voice.ts";

function farming({ style, acresWorked, seed }: Rules): string[] {
  const hands = `Each person can farm ${style === "1978" ? "just under" : "at most"} ${acres(acresWorked)} of land`;
  const grain = seed.bushels === 1 ? "one bushel of grain plants" : `${seed.bushels} bushels of grain plant`;
  return [
    hands,
    style === "1978"
      ? `${capitalised(grain)} ${acres(seed.acres)}, and you must always keep one acre`
      : `It takes ${bushels(seed.bushels)} of grain to farm ${seed.acres === 1 ? "an acre" : acres(seed.acres)} of land`,
  ];
}

/** A ruler must be told of swings that are wide enough to decide the game. */
function market({ lowestPrice, highestPrice }: Rules): string {
  if (lowestPrice === highestPrice) return `is always ${bushels(lowestPrice)} an acre`;
  const wide = highestPrice > 2 * lowestPrice;
  return `fluctuates yearly${wide ? `, from ${grouped(lowestPrice)} to ${grouped(highestPrice)} bushels an acre` : ""}`;
}

/** The end of a year, in order. What cannot happen under these rules is left out. */
function endOfYear(rules: Rules): string[] {
  const { rats, plaguePercent, lowestPrice, highestPrice } = rules;
  const plague =
    plaguePercent > 0 && `Plague strikes ${plaguePercent}% of the time and kills half the people.`;
  const starvation = `Those without ${bushels(rules.food)} starve. More than ${rules.uprisingPercent}% means an uprising.`;
  const harvest = `Each planted acre yields ${rules.bestYield > 1 ? "1 to " : ""}${bushels(rules.bestYield)}.`;
  const price =
    lowestPrice < highestPrice &&
    `Land gets a new price, from ${grouped(lowestPrice)} to ${grouped(highestPrice)} bushels an acre.`;
  const steps =
    rules.style === "1978"
      ? [
          harvest,
          hasRats(rules) &&
            `Before the harvest comes in, rats eat ${rats.most === 50 ? "half" : `${rats.most}% of`} the store one year in five, and ${rats.least === 25 ? "a quarter" : `${rats.least}%`} one year in five.`,
          "Newcomers set out, famine or not: more of them when the city is rich.",
          `${starvation} Then the newcomers join.`,
          plague,
        ]
      : [
          plague,
          starvation,
          "If nobody starved, newcomers arrive: more of them when the city is rich.",
          harvest,
          hasRats(rules) &&
            `Rats come ${rats.percent}% of the time and eat ${range(rats.least, rats.most, "%")} of the store, harvest included.`,
        ];
  return [...steps, price].filter((step) => step !== false);
}

export function instructions(rules: Rules): Passage {
  const { plaguePercent, years } = rules;
  const facts = [
    `Each person needs at least ${bushels(rules.food)} of grain per year to survive`,
    ...farming(rules),
    `The market price for land ${market(rules)}`,
  ];
  const dangers = [hasRats(rules) && "rat infestations", plaguePercent > 0 && "the plague"].filter(Boolean);
  const watchOut = dangers.length > 0 ? ` Watch out for ${dangers.join(" and ")}!` : "";
  return [
    line(
      `Congratulations, you are the newest ruler of ancient Sumer, elected for ${[8, 11, 18].includes(years) ? "an" : "a"} ${yearsOf(rules)} year term of office. Your duties are to dispense food, direct farming, and buy and sell land as needed to support your people.${watchOut} Grain is the general currency, measured in bushels. The following will help you in your decisions:`,
    ),
    GAP,
    ...facts.map((fact) => line(`- ${fact}`)),
    GAP,
    line(
      `Rule wisely and you will be showered with appreciation at the end of your term. Rule poorly and you will be kicked out of office! That happens at once if more than ${rules.uprisingPercent}% starve in one year. ${SELL_LAND}`,
    ),
    GAP,
    thresholds(rules),
    line(`${TOLL}${plaguePercent > 0 ? " Plague never counts." : ""}`, "quiet"),
  ];
}

function rulesText(rules: Rules): Passage {
  return [
    ...instructions(rules),
    GAP,
    line("After you plant, the year ends in this order:", "heading"),
    ...endOfYear(rules).map((step, index) => line(`${index + 1}. ${step}`)),
  ];
}

export function hammurabiManual({ parameters: rules }: HammurabiEdition): Manual<HammurabiView> {
  return {
    rules: () => rulesText(rules),
    status: (city) => [
      line(
        `Year ${city.year} of ${rules.years}: ${people(city.population)}, ${bushels(city.grain)} and ${acres(city.acres)}. Land costs ${grouped(city.price)}.`,
      ),
      line(standing(city)),
    ],
  };
}
