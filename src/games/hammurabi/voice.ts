import { type Line, line } from "../../engine/passage.ts";
import type { Scale, Voice } from "../../engine/voice.ts";
import type { HammurabiEvent, HammurabiView, QuestionId } from "./city.ts";
import { type Lore, PRIMER, rulesText } from "./instructions.ts";
import { type Laws, unfed } from "./laws.ts";
import { warningFor } from "./questions.ts";
import { standing, verdictText } from "./reports.ts";
import { acres, bushels, people, stars } from "./units.ts";

const SCALE: Scale = {
  step: 0.01,
  score: stars,
  level: (value) => `${value.toFixed(2)} stars`,
  prospect: (level) => `averages ${level}`,
  change: (size) => `${size.toFixed(2)} stars`,
  result: ({ verdict, score }) => `${stars(score)} (${verdict})`,
};

function narrate(event: HammurabiEvent, city: HammurabiView): Line[] {
  switch (event.type) {
    case "bought":
      return event.acres > 0 ? [line(`You buy ${acres(event.acres)} for ${bushels(event.bushels)}.`)] : [];
    case "sold":
      return event.acres > 0 ? [line(`You sell ${acres(event.acres)} for ${bushels(event.bushels)}.`)] : [];
    case "fed": {
      const hungry = unfed(city.population, event.bushels);
      const given = `You hand out ${bushels(event.bushels)}`;
      return [
        hungry > 0
          ? line(`${given}, which leaves ${people(hungry)} without food.`, "bad")
          : line(`${given}, and everyone eats.`),
      ];
    }
    case "planted":
      return [line(`You plant ${acres(event.acres)} with ${bushels(event.bushels)} of seed.`)];
    case "year-ended":
      return [];
  }
}

function describeMove(city: HammurabiView, id: string, amount: number): string {
  if (id !== "feed") return `${id} ${amount === 0 ? "no land" : acres(amount)}`;
  const hungry = unfed(city.population, amount);
  return `hand out ${bushels(amount)}${hungry > 0 ? ` (${people(hungry)} unfed)` : ""}`;
}

export function voiceFor(laws: Laws, lore: Lore): Voice<HammurabiView, HammurabiEvent, number> {
  return {
    primer: PRIMER,
    answers: "Answer each question with a whole number, such as 250 or 2,000.",
    scale: SCALE,
    chanceEvents: ["year-ended"],
    rules: () => rulesText(laws, lore),
    status: (city) => [
      line(
        `Year ${city.year} of 10: ${people(city.population)}, ${bushels(city.grain)} and ${acres(city.acres)}. Land costs ${city.price}.`,
      ),
      line(standing(city)),
    ],
    narrate: (events, city) => events.flatMap((event) => narrate(event, city)),
    verdict: verdictText,
    warning: (city, prompt, move) => warningFor(laws, prompt.id as QuestionId, city, move),
    moment: (city) => `Year ${city.year}`,
    describeMove: (city, prompt, move) => describeMove(city, prompt.id, move),
    shareLine: (_city, { verdict, score }) => `${"★".repeat(score)}${"☆".repeat(4 - score)} ${verdict}`,
  };
}
