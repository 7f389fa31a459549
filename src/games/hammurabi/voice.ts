import { type Line, line } from "../../engine/passage.ts";
import type { Scale, Voice } from "../../engine/voice.ts";
import type { HammurabiEvent, HammurabiPrompt, HammurabiView, QuestionId } from "./city.ts";
import { unfed } from "./formulas.ts";
import { verdictText } from "./reports.ts";
import type { Rules } from "./rules.ts";
import { acres, bushels, people, range, stars, termOf } from "./units.ts";
import { MOST_STARS } from "./verdict.ts";
import { warningFor } from "./warnings.ts";

const SCALE: Scale = {
  step: 0.01,
  score: stars,
  level: (value) => `${value.toFixed(2)} stars`,
  prospect: (level) => `averages ${level}`,
  change: (size) => `${size.toFixed(2)} stars`,
  result: ({ verdict, score }) => `${stars(score)} (${verdict})`,
};

export const SELL_LAND = "When the harvest falls short, land can be sold for food.";
export const TOLL = "The toll adds up the percent who starved in each year.";

function primerFor(rules: Rules): string[] {
  const { lowestPrice, highestPrice, verdicts } = rules;
  return [
    `Rule a city for ${termOf(rules)}. Each year you trade land, feed the people and plant the fields.`,
    `A person eats ${bushels(rules.food)} a year. If more than ${rules.uprisingPercent}% starve, you are thrown out.`,
    `Planting takes grain as seed. Land costs ${range(lowestPrice, highestPrice)} bushels an acre. ${SELL_LAND}`,
    verdicts.resented.toll === 0
      ? "You are judged on the acres left for each person. If anyone starves, you get one star at most."
      : `You are judged on the acres left for each person, and on the toll. ${TOLL}`,
  ];
}

function narrate(rules: Rules, event: HammurabiEvent, city: HammurabiView): Line[] {
  switch (event.type) {
    case "bought":
      return event.acres > 0 ? [line(`You buy ${acres(event.acres)} for ${bushels(event.bushels)}.`)] : [];
    case "sold":
      return event.acres > 0 ? [line(`You sell ${acres(event.acres)} for ${bushels(event.bushels)}.`)] : [];
    case "fed": {
      const hungry = unfed(rules, city.population, event.bushels);
      const given = `You hand out ${bushels(event.bushels)}`;
      return [
        hungry > 0
          ? line(`${given}, which leaves ${people(hungry)} without food.`, "bad")
          : line(`${given}, and everyone eats.`),
      ];
    }
    case "planted":
      if (event.acres === 0) return [line("Nothing is planted.")];
      return [line(`You plant ${acres(event.acres)} with ${bushels(event.bushels)} of seed.`)];
    case "year-ended":
      return [];
  }
}

function describeAnswer(rules: Rules, id: QuestionId, city: HammurabiView, amount: number): string {
  if (id !== "feed") return `${id} ${amount === 0 ? "no land" : acres(amount)}`;
  const hungry = unfed(rules, city.population, amount);
  return `hand out ${bushels(amount)}${hungry > 0 ? ` (${people(hungry)} unfed)` : ""}`;
}

export function voiceFor(rules: Rules): Voice<HammurabiView, HammurabiEvent, number, HammurabiPrompt> {
  return {
    primer: primerFor(rules),
    answers: "Answer each question with a whole number, such as 250 or 2,000.",
    scale: SCALE,
    chanceEvents: ["year-ended"],
    narrate: (events, city) => events.flatMap((event) => narrate(rules, event, city)),
    verdict: (city, outcome) => verdictText(rules, city, outcome),
    warning: (city, { id }, answer) => warningFor(rules, id, city, answer),
    moment: (city) => `Year ${city.year}`,
    describeMove: (city, { id }, answer) => describeAnswer(rules, id, city, answer),
    shareLine: (_city, { verdict, score }) =>
      `${"★".repeat(score)}${"☆".repeat(MOST_STARS - score)} ${verdict}`,
  };
}
