import { RULES } from "../brief.ts";
import { cityAfter } from "../play/player.ts";
import { YEARS_FOR_A_PLAGUE } from "../play/survey.ts";
import { resultsOf } from "../play/year.ts";
import { broken, type CheckId, type Finding, holds, unless, type Verdict } from "../verdict.ts";
import type { Books } from "./books.ts";
import { type Argument, isRecorded, neverHappens, neverReaches, notOnce, wrongCall } from "./events.ts";
import type { Span } from "./evidence.ts";
import type { PeopleTerm } from "./people.ts";

/** The people that the plague leaves. */
function survivors({ people }: Books, span: Span): number[] {
  const dead = resultsOf(span.year, "plagueDeaths");
  const tolls = Number.isNaN(span.after.people) ? [] : people.tollsOf(span).map((toll) => toll.dead);
  const known = [...tolls, ...dead];
  return known.length > 0 ? known.map((one) => span.before.people - one) : [Number.NaN];
}

/** A sum that fails is named only if no wrong call may be behind it. */
function peopleFindings({ people }: Books, term: PeopleTerm, call: Finding | undefined): Finding[] {
  const [blamed, mismatch] = people.mismatch() ?? [];
  const slip = term === "starved" && people.starvesBeforePlague ? undefined : people.slipIn(term);
  const sum = slip ?? (blamed === term && !call ? mismatch : undefined);
  return [call, sum].filter((finding) => finding !== undefined);
}

export function checkPlague(books: Books): Verdict {
  const { evidence, people } = books;
  const rule = "Once a year there may be a plague, which kills half of the people.";
  const miscounted = notOnce(evidence, "plagueDeaths", rule);
  if (miscounted) return broken(miscounted);
  const call = wrongCall(
    books,
    "plagueDeaths",
    "The plague strikes this year's people.",
    ["order"],
    ({ before }) => [["people", before.people]],
  );
  const findings = peopleFindings(books, "dead", call);
  if (findings.length > 0) return broken(...findings);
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
  const unused = evidence.neverCalled("starvationDeaths", rule);
  if (unused) return broken(unused);
  const call = wrongCall(books, "starvationDeaths", rule, ["order", "plague"], (span) => [
    ["people", ...survivors(books, span)],
    // Part of a ration feeds nobody, so it may be left out.
    [undefined, span.year.answers.feed, span.year.answers.feed - (span.year.answers.feed % RULES.food)],
  ]);
  const hungry = people.spans.some(({ year, before }) => year.answers.feed < RULES.food * before.people);
  return unless(
    [...peopleFindings(books, "starved", call), people.slipIn("ration"), people.slipIn("spare")],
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
  const unused = evidence.neverCalled("immigrants", rule);
  if (unused) return broken(unused);
  const call = wrongCall(books, "immigrants", rule, upstream, figures);
  const findings = peopleFindings(books, "came", call);
  const fed = people.spans.some((span) => people.tollsOf(span)[0]?.starved === 0);
  return unless(
    findings.length > 0 ? findings : [neverReaches(evidence, "immigrants", "people", rule)],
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
