import type { Measure } from "../../engine/numbers.ts";
import { line } from "../../engine/passage.ts";
import type { Question } from "../../engine/port.ts";
import { type Refusal, refuse } from "../../engine/refusal.ts";
import { count } from "../../engine/wording.ts";
import { firstWord, tidy } from "../../engine/words.ts";
import { stewardsAnswer } from "./bots.ts";
import type { HammurabiView, QuestionId } from "./city.ts";
import { foodFor, fullRations, type Laws, largest, revolts, TERM, UPRISING_PERCENT, unfed } from "./laws.ts";
import { acres, bushels, people } from "./units.ts";

export const QUESTIONS: Readonly<Record<QuestionId, string>> = {
  buy: "How many acres shall you buy?",
  sell: "How many acres shall you sell?",
  feed: "How many bushels shall you feed the people?",
  plant: "How many acres shall you plant?",
};

export function measureOf(laws: Laws, id: QuestionId, city: HammurabiView): Measure {
  const max = largest(laws, id, city);
  return id === "feed" ? { unit: "bushel", max, all: fullRations(city) } : { unit: "acre", max };
}

/** The sums that the player would otherwise do. */
function figures(laws: Laws, id: QuestionId, city: HammurabiView): string {
  const store = `${bushels(city.grain)} in store.`;
  const food = `Feeding everyone takes ${foodFor(city.population)}`;
  const most = largest(laws, id, city);
  const seed = laws.seedFor(Math.min(city.acres, laws.acresWorkedBy(city.population)));
  switch (id) {
    case "buy":
      return `${store} ${food}, and full planting ${seed}. At ${city.price} an acre you can buy up to ${most}; buy 0 if you mean to sell.`;
    case "sell":
      return `${store} ${food}, and full planting ${seed}. At ${city.price} an acre you can sell up to ${most}.`;
    case "feed":
      return `${store} ${food}. You can give up to ${most}, and what is left is seed.`;
    case "plant":
      return `${store} You can plant up to ${acres(most)}, which takes ${bushels(laws.seedFor(most))} of seed.`;
  }
}

export function questionFor(laws: Laws, id: QuestionId, city: HammurabiView): Question {
  return {
    notes: [line(figures(laws, id, city), "quiet")],
    text: QUESTIONS[id],
    suggestion: String(stewardsAnswer(laws, id, city)),
  };
}

function bindingLimit(laws: Laws, id: QuestionId, city: HammurabiView): string {
  const most = largest(laws, id, city);
  const store = `We have only ${bushels(city.grain)} left`;
  const land = `We own only ${acres(city.acres)}`;
  if (id === "buy") return `${store}, enough to buy ${acres(most)}.`;
  if (id === "sell")
    return laws.acresKept > 0
      ? `${land} and must keep ${laws.acresKept}, so ${most} is the most.`
      : `${land}.`;
  if (id === "feed") return `${store}!`;
  if (most === city.acres) return `${land}.`;
  if (most === laws.acresWorkedBy(city.population)) {
    return `We have only ${people(city.population)}, who can plant ${acres(most)}.`;
  }
  return `${store}, enough to plant ${acres(most)}.`;
}

/** The steward's objection to an impossible answer, or null. */
export function objection(laws: Laws, id: QuestionId, city: HammurabiView, answer: number): Refusal | null {
  if (answer >= 0 && answer <= largest(laws, id, city)) return null;
  const reason = answer < 0 ? "The answer cannot be negative: 0 is the least." : bindingLimit(laws, id, city);
  return refuse(`O great Hammurabi, surely you jest! ${reason}`);
}

/** Warns of an answer after which only a plague could prevent an uprising, unless every answer leads there. */
function famineWarning(laws: Laws, id: QuestionId, city: HammurabiView, answer: number): string | null {
  const { population, grain, price } = city;
  const mostFood = id === "feed" ? grain : grain + price * largest(laws, "sell", city);
  const food = id === "feed" ? answer : grain + price * (id === "buy" ? -answer : answer);
  const starving = unfed(population, food);
  if (!revolts(population, starving) || revolts(population, unfed(population, mostFood))) return null;
  const hungry = `${starving} of your ${count(population, "subject")}`;
  const shortage = id === "feed" ? `${hungry} without food` : `no grain for ${hungry}`;
  return `That leaves ${shortage}. If more than ${UPRISING_PERCENT}% starve, you will be thrown out of office.`;
}

/** Double rations are nearly always a slip, such as "max" after a large sale, and they empty the store. */
function wasteWarning({ population, year }: HammurabiView, answer: number): string | null {
  const need = foodFor(population);
  if (answer < 2 * need || year === TERM) return null;
  return `Your people need only ${bushels(need)}. The other ${answer - need} would be lost.`;
}

/** Why a possible answer must or may well lose the game, or null. */
export function warningFor(laws: Laws, id: QuestionId, city: HammurabiView, answer: number): string | null {
  // Buying nothing settles nothing: the chance to sell comes next.
  if (id === "plant" || (id === "buy" && answer === 0) || objection(laws, id, city, answer)) return null;
  return famineWarning(laws, id, city, answer) ?? (id === "feed" ? wasteWarning(city, answer) : null);
}

/** For a line such as "sell 50" at another question, or null. */
export function outOfTurn(typed: string, id: QuestionId): Refusal | null {
  const [verb] = firstWord(tidy(typed));
  if (verb === id || !Object.hasOwn(QUESTIONS, verb)) return null;
  const advice =
    id === "buy" && verb === "sell" ? "Answer 0 here, and I will ask about selling." : QUESTIONS[id];
  return refuse(`O great Hammurabi, the questions come in order: buy, sell, feed, plant. ${advice}`);
}
