// What each question allows, and what an answer does to the city before chance has its say.
import { copyCity, type HammurabiView, type QuestionId } from "./city.ts";
import { acresSeededBy, acresWorkedBy, foodFor, seedFor } from "./formulas.ts";
import type { Rules } from "./rules.ts";

export function largestAnswer(rules: Rules, id: QuestionId, city: HammurabiView): number {
  switch (id) {
    case "buy":
      return Math.floor(city.grain / city.price);
    case "sell":
      return city.acres - rules.acresKept;
    case "feed":
      return city.grain;
    case "plant":
      return Math.min(city.acres, acresWorkedBy(rules, city.population), acresSeededBy(rules, city.grain));
  }
}

/** Enough for everyone, as far as the grain goes. */
export function fullRations(rules: Rules, city: HammurabiView): number {
  return Math.min(city.grain, foodFor(rules, city.population));
}

/** Changes `city`, and gives the bushels that left the store or, for a sale, came into it. */
export function applyAnswer(rules: Rules, id: QuestionId, city: HammurabiView, answer: number): number {
  const bushels = id === "feed" ? answer : id === "plant" ? seedFor(rules, answer) : answer * city.price;
  city.grain = id === "sell" ? city.grain + bushels : city.grain - bushels;
  if (id === "buy") city.acres += answer;
  else if (id === "sell") city.acres -= answer;
  else if (id === "feed") city.fed = answer;
  return bushels;
}

/** The city as an answer would leave it. */
export function cityAfter(rules: Rules, id: QuestionId, city: HammurabiView, answer: number): HammurabiView {
  const after = copyCity(city);
  applyAnswer(rules, id, after, answer);
  return after;
}

/** The answer to `buy` or `sell` that brings the city nearest to holding so many acres. */
export function tradeToward(acres: number, id: QuestionId, city: HammurabiView): number {
  return Math.max(0, id === "buy" ? acres - city.acres : city.acres - acres);
}

/** After `plant` the year ends, so the `buy` that follows it is next year's. */
export function questionAfter(id: QuestionId, answer: number): QuestionId {
  if (id === "buy") return answer > 0 ? "feed" : "sell";
  if (id === "sell") return "feed";
  return id === "feed" ? "plant" : "buy";
}
