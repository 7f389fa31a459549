import type { VNode } from "preact";
import { grouped } from "../../../engine/wording.ts";
import type { HammurabiView } from "../city.ts";
import { forcedAnswers } from "../forced.ts";
import { acresWorkedBy, foodFor, revolts, seedFor, tollOf, unfed } from "../formulas.ts";
import type { Prospect } from "../prospect.ts";
import type { YearPlan } from "../rest-of-year.ts";
import type { Rules } from "../rules.ts";
import { people, range, stars } from "../units.ts";
import { acresEach, starsOpenAt, verdictOf } from "../verdict.ts";
import { type Answer, isLand } from "./draft.ts";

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

function leaves({ after }: Answer): string {
  return `Leaves ${grouped(after.grain)} bushel${after.grain === 1 ? "" : "s"}`;
}

function effect(rules: Rules, answer: Answer): string {
  const { id, amount, after } = answer;
  const left = leaves(answer);
  const food = foodFor(rules, after.population);
  if (isLand(id)) {
    const seed = seedFor(rules, Math.min(after.acres, acresWorkedBy(rules, after.population)));
    return `${left}. Full rations take ${grouped(food)}${seed > 0 ? `, and a full sowing ${grouped(seed)}` : ""}.`;
  }
  if (id === "feed")
    return amount > food
      ? `${grouped(amount - food)} would be wasted. ${left}.`
      : `${left}${after.acres > 0 ? " for seed" : ""}.`;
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
  return `${rules.plaguePercent > 0 ? "Unless a plague comes, the" : "The"} year ends with ${each} acres each for ${range(grouped(fewestPeople), grouped(mostPeople))} people`;
}

interface StakesProps {
  readonly rules: Rules;
  readonly city: HammurabiView;
  readonly answer: Answer;
  /** Whether the rest of the year may be shown. */
  readonly foresee: boolean;
  /** For one of two answers that stand side by side. */
  readonly brief: boolean;
}

/** What the answer will do, to stand by its button. */
export function Stakes({ rules, city, answer, foresee, brief }: StakesProps): VNode {
  const { id, amount, year } = answer;
  const hungry = hungryAfter(rules, answer);
  const endsYear = forcedAnswers(rules, id, city, amount).length === (isLand(id) ? 2 : 1);
  const verdict =
    foresee && city.year === rules.years && year.prospect.mostStars > 0 && verdictsIn(year.prospect);
  const inBrief = verdict ? `Heads for ${verdict}.` : `${leaves(answer)}.`;
  const inFull = verdict
    ? `${yearEnd(rules, year)}${isLand(id) && hungry === 0 ? ", all fed" : ""}: ${verdict}.`
    : effect(rules, answer);
  return (
    <>
      {hungry > 0 && <strong class="bad">{famine(rules, city, hungry)} </strong>}
      {hungry === 0 && id === "feed" && <strong class="good">Everyone eats. </strong>}
      {brief ? inBrief : inFull}
      {endsYear && " This ends the year."}
    </>
  );
}
