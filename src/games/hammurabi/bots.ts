import type { Bot } from "../../engine/edition.ts";
import type { HammurabiView, QuestionId } from "./city.ts";
import { foodFor, fullRations, type Laws, largest } from "./laws.ts";

/** The most land that leaves food for everyone and seed for all that they can plant. */
function landToKeep(laws: Laws, city: HammurabiView): number {
  const { price } = city;
  const spare = city.grain + city.acres * price - foodFor(city.population);
  const workable = laws.acresWorkedBy(city.population);
  const ifAllWork = Math.floor((spare - laws.seedFor(workable)) / price);
  if (ifAllWork >= workable) return ifAllWork;
  // Every acre kept is planted, so it costs its price and its seed. Seed is rounded down, hence the one more.
  const acres = Math.floor(spare / (price + laws.seedFor(2) / 2)) + 1;
  return Math.max(laws.acresKept, acres * price + laws.seedFor(acres) <= spare ? acres : acres - 1);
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
