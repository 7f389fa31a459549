import type { Outcome } from "../../engine/edition.ts";
import { line, type Passage } from "../../engine/passage.ts";
import { grouped } from "../../engine/wording.ts";
import type { HammurabiView } from "./city.ts";
import type { Rules } from "./rules.ts";
import { acres, bushels, people, stars, yearsOf } from "./units.ts";
import { acresEach, limitsFor, MOST_STARS } from "./verdict.ts";

export function hasRats({ rats }: Rules): boolean {
  return rats.percent > 0 && rats.most > 0;
}

function storeReport(rules: Rules, { lastYear, grain }: HammurabiView, midYear: boolean): string {
  const store = `There ${grain === 1 ? "is" : "are"} now ${bushels(grain)} in storage.`;
  if (!hasRats(rules)) return store;
  const rats = `Rats destroyed ${bushels(lastYear.rats)}`;
  return midYear ? `${rats}. ${store}` : `${rats}, leaving ${bushels(grain)} in storage.`;
}

/**
 * The report that opens each year and, when the term is `over`, closes the last. In a game that is taken up
 * `midYear`, the store is no longer what the rats left.
 */
export function yearReport(rules: Rules, city: HammurabiView, over: boolean, midYear = false): Passage {
  const last = city.lastYear;
  const reign = `${yearsOf(rules)} year rule`;
  return [
    line("O great Hammurabi!", "heading"),
    line(over ? `Your ${reign} is over.` : `You are in year ${city.year} of your ${reign}.`),
    ...(last.plagueDeaths > 0
      ? [line(`A horrible plague struck, and ${people(last.plagueDeaths)} died.`, "bad")]
      : []),
    line(
      `In the previous year ${people(last.starved)} starved to death.`,
      last.starved > 0 ? "bad" : "plain",
    ),
    line(`In the previous year ${people(last.immigrants)} entered the kingdom.`),
    line(`The population is now ${grouped(city.population)}.`),
    line(`We harvested ${bushels(last.harvest)} at ${bushels(last.yield)} per acre.`),
    line(storeReport(rules, city, midYear), last.rats > 0 ? "warning" : "plain"),
    line(`The city owns ${acres(city.acres)} of land.`),
    line(`Land is currently worth ${bushels(city.price)} per acre.`),
  ];
}

/** The two figures that the verdict rests on. */
export function standing(city: HammurabiView): string {
  return `The toll is ${grouped(city.toll)}, and there are ${acresEach(city.acres, city.population)} acres for each person.`;
}

const EPITAPHS: Readonly<Record<string, string>> = {
  revered: "The scribes will press your name into clay for a thousand years.",
  respected: "The people will speak well of you, and a little better of your grandfather.",
  resented: "The people are glad to see you go, and do not trouble to hide it.",
  disgraced: "Your statues are being carted off to mend the canals.",
  deposed: "The people storm the palace, and you leave by the back gate.",
};

/** Names the figure that decided the verdict. */
function reasonFor(rules: Rules, city: HammurabiView, outcome: Outcome): string {
  if (outcome.score === 0) {
    const { starved } = city.lastYear;
    return `In year ${city.year}, ${grouped(starved)} of ${people(city.population + starved)} starved: more than ${rules.uprisingPercent}%, so there was an uprising.`;
  }
  if (outcome.score === MOST_STARS) return `${standing(city)} No ruler could be asked for more.`;
  const above = limitsFor(rules, outcome.score + 1);
  const short = above.acresEach * city.population - city.acres;
  const needs = [
    ...(city.toll > above.toll
      ? [above.toll > 0 ? `a toll of at most ${grouped(above.toll)}` : "nobody to starve"]
      : []),
    ...(short > 0 ? [`at least ${acres(above.acresEach)} each, which is ${acres(short)} more`] : []),
  ];
  return `${standing(city)} For ${stars(outcome.score + 1)} you needed ${needs.join(" and ")}.`;
}

export function verdictText(rules: Rules, city: HammurabiView, outcome: Outcome): Passage {
  return [
    line(
      `You are ${outcome.verdict}: ${stars(outcome.score)} out of ${MOST_STARS}.`,
      outcome.score >= 3 ? "good" : "bad",
    ),
    line(reasonFor(rules, city, outcome)),
    line(EPITAPHS[outcome.verdict] ?? ""),
  ];
}
