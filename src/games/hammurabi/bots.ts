import type { Bot } from "../../engine/edition.ts";
import type { HammurabiView, QuestionId } from "./city.ts";
import { affordable, foodFor, fullRations, type Laws, largest } from "./laws.ts";

/** The most land that leaves food for everyone and seed for all that they can plant. */
function landToKeep(laws: Laws, city: HammurabiView): number {
  const { price } = city;
  const spare = city.grain + city.acres * price - foodFor(city.population);
  return Math.max(laws.acresKept, affordable(laws, price, spare, laws.acresWorkedBy(city.population)));
}

/** The steward's answer, which is also the suggestion at each question. */
export function stewardsAnswer(laws: Laws, id: QuestionId, city: HammurabiView): number {
  switch (id) {
    case "buy":
      return Math.max(0, landToKeep(laws, city) - city.acres);
    case "sell":
      return Math.max(0, city.acres - landToKeep(laws, city));
    case "feed":
      return fullRations(city);
    case "plant":
      return largest(laws, id, city);
  }
}

export function botsFor(laws: Laws): Record<string, Bot<HammurabiView>> {
  return {
    random: (_city, prompt, random) => Math.floor(random() * ((prompt.max ?? 0) + 1)),
    steward: (city, prompt) => stewardsAnswer(laws, prompt.id as QuestionId, city),
  };
}
