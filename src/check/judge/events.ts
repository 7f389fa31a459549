// Each event happens once a year, in the exercise's order, from this year's figures, and reaches the city.
import { listed } from "../../engine/wording.ts";
import { type Figure, fits, nameOf, type Role, RULES } from "../brief.ts";
import { callText } from "../calls/caller.ts";
import type { Call } from "../play/consoles.ts";
import { isRatsShare, YIELDS } from "../play/gauges.ts";
import { cityAfter } from "../play/player.ts";
import { YEARS_FOR_A_PLAGUE, yearsOfFreshLuck } from "../play/survey.ts";
import { callsOf, isCall, resultsOf, storesOf, type Year } from "../play/year.ts";
import {
  broken,
  type Calculation,
  type CheckId,
  type Finding,
  holds,
  unchecked,
  unless,
  type Verdict,
} from "../verdict.ts";
import { type Evidence, type Span, textOf } from "./evidence.ts";
import type { GrainLedger } from "./grain.ts";
import type { PeopleLedger, PeopleTerm } from "./people.ts";

export interface Books {
  readonly evidence: Evidence;
  readonly grain: GrainLedger;
  readonly people: PeopleLedger;
}

/** `uprising` decides nothing but whether the game goes on, so it may stand anywhere. */
const ORDER: readonly Role[] = [
  "plagueDeaths",
  "starvationDeaths",
  "immigrants",
  "harvest",
  "grainEatenByRats",
  "newCostOfLand",
] as const;
/** Rats stay away so long with a chance of 0.6²⁶, or 1.7e-6. One yield or price lasts so long far more rarely. */
export const YEARS_FOR_RATS = 26;

export function checkOrder({ evidence }: Books): Verdict {
  if (!evidence.player.watched) return unchecked("The order of the events is seen only in Java.");
  const rule =
    "The year's events come in this order: plague, starvation, newcomers, harvest, rats, the price of land.";
  const place = ({ role }: Call): number => ORDER.indexOf(role);
  const lastAsked = evidence.player.dialogue.sequence.at(-1);
  const findings = evidence.whole.flatMap((year) => {
    const calls = ORDER.flatMap((id) => callsOf(year, id).slice(0, 1)).sort(
      (a, b) => year.events.indexOf(a) - year.events.indexOf(b),
    );
    const early = calls.find((call, at) => calls.slice(at).some((later) => place(later) < place(call)));
    const names = (some: Call[]): string => some.map(({ method }) => method.name).join(", ");
    if (early)
      return {
        size: calls.length,
        finding: evidence.finding(
          year,
          rule,
          names(calls.toSorted((a, b) => place(a) - place(b))),
          names(calls),
          early.where,
        ),
      };
    const question = year.events.findIndex((event) => isCall(event) && event.role === lastAsked);
    const hasty = calls.find((call) => call.role !== "newCostOfLand" && year.events.indexOf(call) < question);
    return hasty
      ? {
          size: 0,
          finding: evidence.finding(
            year,
            "The year's events follow its questions.",
            `${hasty.method.name} after them`,
            "a call before them",
            hasty.where,
          ),
        }
      : [];
  });
  const [fullest] = findings.sort((a, b) => b.size - a.size);
  if (fullest) return broken(fullest.finding);
  const [first] = evidence.whole;
  if (!first) return evidence.lacking();
  const seen = ORDER.filter((id) => evidence.whole.some((year) => callsOf(year, id).length > 0));
  if (seen.length < 2)
    return broken(
      evidence.finding(
        first,
        rule,
        "calls of the calculations, in that order",
        seen.length > 0 ? `only ${seen}` : "none",
        undefined,
      ),
    );
  return holds(`${listed(seen, "and")} are called in that order.`);
}

/** A finding if a method of luck is not called just once in each year. */
export function notOnce(evidence: Evidence, id: Calculation, rule: string): Finding | undefined {
  const count = (year: Year): number => callsOf(year, id).length;
  // With nothing planted there need be no harvest, and after the last year no price.
  const isDue = (year: Year): boolean => year.end === "next" && (id !== "harvest" || year.answers.plant > 0);
  const year = evidence.whole.find((one) => count(one) > 1 || (count(one) === 0 && isDue(one)));
  if (!year || !evidence.years.some(count)) return evidence.neverCalled(id, rule);
  const calls = callsOf(year, id);
  const where = calls[1]?.where ?? evidence.years.flatMap((one) => callsOf(one, id))[0]?.where;
  return evidence.finding(
    year,
    rule,
    `one call of ${nameOf(id)}`,
    calls.length > 0 ? `${calls.length} calls` : "none in this year",
    where,
  );
}

/** A figure, with the values that are right for it. NaN stands for one that is not known. */
type Argument = readonly [figure: Figure | undefined, ...right: number[]];

/**
 * A finding for the first year in which a calculation is not given this year's figures. Where one of `upstream` is
 * broken, a figure may be wrong on that account, and whatever its variable holds will do.
 */
function wrongCall(
  { evidence }: Books,
  id: Calculation,
  rule: string,
  upstream: CheckId[],
  right: (span: Span) => Argument[] | undefined,
): Finding | undefined {
  const order = evidence.player.called.get(id)?.order;
  for (const span of evidence.spans()) {
    const { year } = span;
    const [brief, [call]] = [right(span), callsOf(year, id)];
    if (!brief || !call || !fits(id, call.method)) continue;
    const wanted = order?.map((at) => brief[at] ?? ([undefined] as const)) ?? brief;
    const isRight = ([figure, ...values]: Argument, at: number): boolean => {
      const held = figure && evidence.isBroken(...upstream) ? [evidence.heldAt(year, call, figure)] : [];
      return [...values, ...held].some((value) => value === call.args[at] || Number.isNaN(value));
    };
    if (wanted.every(isRight)) continue;
    const shown = wanted.map((argument, at) => (isRight(argument, at) ? call.args[at] : argument[1]) ?? 0);
    return evidence.finding(year, rule, callText(call.method.name, shown), textOf(call), call.where);
  }
  return undefined;
}

/** The people that the plague leaves. */
export function survivors({ people }: Books, span: Span): number[] {
  const dead = resultsOf(span.year, "plagueDeaths");
  const tolls = Number.isNaN(span.after.people) ? [] : people.tollsOf(span).map((toll) => toll.dead);
  const known = [...tolls, ...dead];
  return known.length > 0 ? known.map((one) => span.before.people - one) : [Number.NaN];
}

function peopleFindings({ people }: Books, term: PeopleTerm): Finding | undefined {
  const [blamed, mismatch] = people.mismatch() ?? [];
  return people.slipIn(term) ?? (blamed === term ? mismatch : undefined);
}

/** For an event that no call shows, and that no year has had. */
function neverHappens(evidence: Evidence, needed: number, rule: string, what: string, got: string): Verdict {
  const years = yearsOfFreshLuck(evidence.player);
  const [first] = evidence.whole;
  if (years >= needed && first)
    return broken({
      ...evidence.finding(first, rule, what, got, undefined),
      shownBy: `Playing ${years} years`,
    });
  return unchecked(`There was ${got} in ${years} years of fresh luck, which are too few to tell by.`);
}

const isRecorded = ({ whole }: Evidence, id: Calculation): boolean =>
  whole.some((year) => resultsOf(year, id).length > 0);

export function checkPlague(books: Books): Verdict {
  const { evidence, people } = books;
  const rule = "Once a year there may be a plague, which kills half of the people.";
  const finding =
    notOnce(evidence, "plagueDeaths", rule) ??
    wrongCall(books, "plagueDeaths", "The plague strikes this year's people.", ["order"], ({ before }) => [
      ["people", before.people],
    ]) ??
    peopleFindings(books, "dead");
  if (finding) return broken(finding);
  const tolls = people.spans.map((span) => people.tollsOf(span)).filter((some) => some.length > 0);
  const isStill = evidence.spans("people").every(({ before, after }) => before.people === after.people);
  if (tolls.length === 0 && !(isStill && evidence.player.gauges.people)) return evidence.lacking("people");
  if (isRecorded(evidence, "plagueDeaths") || tolls.some(([toll]) => toll?.dead))
    return holds("Its dead leave the city.");
  return people.unexplained.length > 0
    ? evidence.lacking()
    : neverHappens(evidence, YEARS_FOR_A_PLAGUE, rule, "a plague in 15% of them", "nobody lost to a plague");
}

export function checkStarvation(books: Books): Verdict {
  const { evidence, people } = books;
  const rule = "Those whom the plague leaves starve unless this year's food gives them 20 bushels each.";
  const finding =
    evidence.neverCalled("starvationDeaths", rule) ??
    wrongCall(books, "starvationDeaths", rule, ["order", "plague"], (span) => [
      ["people", ...survivors(books, span)],
      [undefined, span.year.answers.feed],
    ]) ??
    peopleFindings(books, "starved");
  const hungry = people.spans.some(({ year, before }) => year.answers.feed < RULES.food * before.people);
  return unless(
    [finding],
    hungry
      ? holds("The unfed die, and leave the city.")
      : (evidence.unasked("feed") ?? evidence.lacking("people")),
  );
}

export function checkNewcomers(books: Books): Verdict {
  const { evidence, people } = books;
  const rule = "When everyone is fed, newcomers come by this year's people, acres and store.";
  const upstream: CheckId[] = [
    "order",
    "plague",
    "starvation",
    "starvationDeaths",
    "trading",
    "seed",
    "yield",
    "rats",
  ];
  const figures = (span: Span): Argument[] | undefined => {
    const { year, before } = span;
    const { acres, grain } = cityAfter(
      { ...before, price: year.answers.buy + year.answers.sell > 0 ? before.price : 0 },
      year.answers,
    );
    if (!(year.answers.feed >= RULES.food * before.people)) return undefined;
    // The seed may leave the store as late as the harvest.
    return [
      ["people", ...survivors(books, span)],
      ["acres", acres],
      ["grain", grain, grain + 2 * year.answers.plant],
    ];
  };
  const finding =
    evidence.neverCalled("immigrants", rule) ??
    peopleFindings(books, "came") ??
    wrongCall(books, "immigrants", rule, upstream, figures);
  const fed = people.spans.some((span) => people.tollsOf(span)[0]?.starved === 0);
  return unless(
    [finding],
    fed
      ? holds("They come when everyone is fed, and join the city.")
      : (evidence.unasked("feed") ?? evidence.lacking("people")),
  );
}

export function checkArrivals({ evidence, people }: Books): Verdict {
  const famines = people.spans.filter(
    (span) => span.year.answers.feed < RULES.food * span.before.people && people.tollsOf(span).length > 0,
  );
  return unless(
    [people.slipIn("famine")],
    famines.length > 0
      ? holds("Nobody came in a year when people starved.")
      : (evidence.unasked("feed") ?? evidence.lacking("people")),
  );
}

/** The harvest must come from the acres that were planted. */
export function wrongField({ evidence }: Books): Finding | undefined {
  for (const year of evidence.whole) {
    const [call] = callsOf(year, "harvest");
    const { plant } = year.answers;
    if (call?.result === undefined || !year.asked.has("plant") || call.args.length === 0) continue;
    const isRight = evidence.isBroken("harvest")
      ? call.args[0] === plant || call.args.includes(2 * plant)
      : YIELDS.some((each) => each * plant === call.result);
    if (isRight) continue;
    // The acres may have been changed on their way from the answer to the call.
    const since = year.events.slice(
      year.events.findLastIndex((event) => isCall(event) && event.role === "plant") + 1,
      year.events.indexOf(call),
    );
    const changed = storesOf({ events: since }).find(({ value }) => value === call.args[0]);
    const got = `${call.result}, from ${textOf(call)}`;
    return evidence.finding(
      year,
      "The harvest comes from the acres that were planted.",
      `a harvest of ${plant} times 1 to 6`,
      got,
      changed?.where ?? call.where,
    );
  }
  return undefined;
}

export function checkYield({ evidence, grain }: Books): Verdict {
  const rule = "Once a year a yield is drawn, and the harvest is added to the store.";
  const finding = notOnce(evidence, "harvest", rule) ?? grain.slipIn("harvest");
  if (finding) return broken(finding);
  const yields = new Set(
    grain.crops
      .filter(({ year, rats }) => year.answers.plant > 0 && (rats === 0 || isRecorded(evidence, "harvest")))
      .map(({ year, harvest }) => harvest / year.answers.plant),
  );
  if (yields.size > 1 || (yields.size > 0 && isRecorded(evidence, "harvest")))
    return holds("A new yield is drawn each year, and the harvest reaches the store.");
  if (yields.size === 0 || grain.unexplained.length > 0)
    return evidence.unasked("plant") ?? evidence.lacking("grain");
  return neverHappens(
    evidence,
    YEARS_FOR_RATS,
    rule,
    "yields from 1 to 6",
    `no yield but ${[...yields].join()}`,
  );
}

export function checkRats(books: Books): Verdict {
  const { evidence, grain } = books;
  const rule = "Once a year rats may eat 10% to 30% of the store, with the harvest in it.";
  const isEarly = (year: Year): boolean => {
    const [[rats], [harvest]] = [callsOf(year, "grainEatenByRats"), callsOf(year, "harvest")];
    return !!rats && !!harvest && year.events.indexOf(rats) < year.events.indexOf(harvest);
  };
  const upstream: CheckId[] = evidence.whole.some(isEarly)
    ? ["order"]
    : grain.unexplained.length > 0
      ? ["trading", "seed"]
      : [];
  const { crops } = grain;
  const greedy = crops.find(({ rats, reaped }) => rats > 0 && !isRatsShare(rats, reaped));
  const isRecordedWell = isRecorded(evidence, "grainEatenByRats");
  const finding =
    notOnce(evidence, "grainEatenByRats", rule) ??
    grain.slipIn("rats") ??
    wrongCall(books, "grainEatenByRats", rule, upstream, ({ year }) => [
      ["grain", grain.cropOf(year)?.reaped ?? Number.NaN],
    ]) ??
    (greedy && !isRecordedWell && !evidence.isBroken("order")
      ? evidence.finding(
          greedy.year,
          rule,
          `10% to 30% of ${greedy.reaped} bushels`,
          String(greedy.rats),
          undefined,
        )
      : undefined);
  if (finding) return broken(finding);
  if (crops.length === 0) return evidence.lacking("grain");
  if (isRecordedWell || crops.some(({ rats }) => rats > 0))
    return holds("They eat from this year's store, and what they eat is gone.");
  return grain.unexplained.length > 0
    ? evidence.lacking("grain")
    : neverHappens(evidence, YEARS_FOR_RATS, rule, "rats in 40% of them", "no loss to rats");
}
