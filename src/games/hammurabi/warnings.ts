import { count } from "../../engine/wording.ts";
import { cityAfter, largestAnswer } from "./answers.ts";
import type { HammurabiView, QuestionId } from "./city.ts";
import { foodFor, revolts, tollOf, unfed } from "./formulas.ts";
import type { Rules } from "./rules.ts";
import { bushels } from "./units.ts";
import { starsOpenAt } from "./verdict.ts";

/** Warns of a famine that means an uprising, or one star at a stroke, unless every answer leads there. */
function famineWarning(rules: Rules, id: QuestionId, city: HammurabiView, answer: number): string | null {
  const { population, toll } = city;
  const starsLeft = (food: number): number => {
    const starved = unfed(rules, population, food);
    return revolts(rules, population, starved) ? 0 : starsOpenAt(rules, toll + tollOf(population, starved));
  };
  const food = id === "feed" ? answer : cityAfter(rules, id, city, answer).grain;
  const soldUp = id === "feed" ? city : cityAfter(rules, "sell", city, largestAnswer(rules, "sell", city));
  const [left, most] = [starsLeft(food), starsLeft(soldUp.grain)];
  const hungry = `${unfed(rules, population, food)} of your ${count(population, "subject")}`;
  const shortage = `That leaves ${id === "feed" ? `${hungry} without food` : `no grain for ${hungry}`}.`;
  if (left === 0 && most > 0) {
    return `${shortage} If more than ${rules.uprisingPercent}% starve, you will be thrown out of office.`;
  }
  return left === 1 && most > 2 ? `${shortage} If they starve, you will get one star at most.` : null;
}

/** Double rations are nearly always a slip, such as "max" after a large sale, and they empty the store. */
function wasteWarning(rules: Rules, { population, year }: HammurabiView, answer: number): string | null {
  const need = foodFor(rules, population);
  if (answer < 2 * need || year === rules.years) return null;
  return `Your people need only ${bushels(need)}. The other ${answer - need} would be lost.`;
}

/** Why a possible answer must or may well lose the game, or null. */
export function warningFor(rules: Rules, id: QuestionId, city: HammurabiView, answer: number): string | null {
  // Buying nothing settles nothing: the chance to sell comes next.
  if (id === "plant" || (id === "buy" && answer === 0)) return null;
  return famineWarning(rules, id, city, answer) ?? (id === "feed" ? wasteWarning(rules, city, answer) : null);
}
