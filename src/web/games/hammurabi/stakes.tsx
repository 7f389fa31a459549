import type { VNode } from "preact";
import { grouped } from "../../../engine/wording.ts";
import type { HammurabiView } from "../../../games/hammurabi/city.ts";
import { foodFor, revolts, tollOf, unfed } from "../../../games/hammurabi/formulas.ts";
import type { Prospect } from "../../../games/hammurabi/prospect.ts";
import type { Rules } from "../../../games/hammurabi/rules.ts";
import type { YearPlan } from "../../../games/hammurabi/suggestion.ts";
import { people, range, stars } from "../../../games/hammurabi/units.ts";
import { acresEach, starsOpenAt, verdictOf } from "../../../games/hammurabi/verdict.ts";
import type { Answer } from "./draft.ts";

/** How many an answer leaves without food, whatever is answered after it. */
export function hungryAfter(rules: Rules, { id, after }: Answer): number {
  return unfed(rules, after.population, id === "feed" || id === "plant" ? after.fed : after.grain);
}

function famine(rules: Rules, { population, toll }: HammurabiView, hungry: number): string {
  const added = tollOf(population, hungry);
  const left = starsOpenAt(rules, toll + added);
  const lost = left < starsOpenAt(rules, toll) ? `, and ${stars(left)} at most` : "";
  return `${people(hungry)} would starve: ${revolts(rules, population, hungry) ? "an uprising" : `${added} more on the toll${lost}`}.`;
}

function effect(rules: Rules, city: HammurabiView, { id, amount, after }: Answer): string {
  const left = `Leaves ${grouped(after.grain)} bushel${after.grain === 1 ? "" : "s"}`;
  const surplus = amount - foodFor(rules, city.population);
  if (id === "feed")
    return surplus > 0 ? `${grouped(surplus)} would be wasted. ${left}.` : `${left} for seed.`;
  if (id !== "plant") return `${left}. Feeding everyone takes ${grouped(foodFor(rules, city.population))}.`;
  return amount > 0
    ? `${left}, and reaps ${range(grouped(amount), grouped(amount * rules.bestYield))}.`
    : `${left}.`;
}

export function verdictsIn({ fewestStars, mostStars }: Prospect): string {
  return range(verdictOf(fewestStars), verdictOf(mostStars));
}

/** The figures that the verdict will rest on, once the starved are buried and the newcomers are in. */
export function yearEnd(rules: Rules, { city, prospect }: YearPlan): string {
  const { fewestPeople, mostPeople } = prospect;
  const each = range(acresEach(city.acres, mostPeople), acresEach(city.acres, fewestPeople));
  return `${rules.plaguePercent > 0 ? "Unless a plague comes, the" : "The"} year ends with ${each} acres each for ${range(fewestPeople, mostPeople)} people`;
}

interface StakesProps {
  readonly rules: Rules;
  readonly city: HammurabiView;
  readonly answer: Answer;
  /** Whether the rest of the year may be shown. */
  readonly foresee: boolean;
  /** Whether the later questions decide nothing, and so will not be asked. */
  readonly endsYear: boolean;
}

/** What the answer will do, to stand by its button. */
export function Stakes({ rules, city, answer, foresee, endsYear }: StakesProps): VNode {
  const hungry = hungryAfter(rules, answer);
  const { year } = answer;
  const verdict = foresee && city.year === rules.years && year.prospect.mostStars > 0;
  return (
    <p id="stakes">
      {hungry > 0 && <strong class="bad">{famine(rules, city, hungry)} </strong>}
      {hungry === 0 && answer.id === "feed" && <strong class="good">Everyone eats. </strong>}
      {verdict ? `${yearEnd(rules, year)}: ${verdictsIn(year.prospect)}.` : effect(rules, city, answer)}
      {endsYear && " This ends the year."}
    </p>
  );
}
