// What holds for every event: it happens once a year, in the exercise's order, from this year's figures.
import { listed } from "../../engine/wording.ts";
import { type Figure, fits, nameOf, type Role } from "../brief.ts";
import { callText } from "../calls/caller.ts";
import type { Call } from "../play/consoles.ts";
import { isVariable } from "../play/slots.ts";
import { yearsOfFreshLuck } from "../play/survey.ts";
import { callsOf, isCall, resultsOf, type Year } from "../play/year.ts";
import {
  broken,
  brokenBy,
  type Calculation,
  type CheckId,
  type Finding,
  holds,
  unchecked,
  type Verdict,
} from "../verdict.ts";
import type { Books } from "./books.ts";
import { type Evidence, FIGURE_NAMES, type Span, textOf } from "./evidence.ts";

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

export function checkOrder({ evidence, people }: Books): Verdict {
  if (!evidence.player.watched) return unchecked("The order of the events is seen only in Java.");
  const rule =
    "The year's events come in this order: plague, starvation, newcomers, harvest, rats, the price of land.";
  const place = ({ role }: Call): number => ORDER.indexOf(role);
  const lastAsked = evidence.player.dialogue.sequence.at(-1);
  const names = (some: Call[]): string => some.map(({ method }) => method.name).join(", ");
  const years = evidence.whole.map((year) => {
    const at = (call: Call): number => year.events.indexOf(call);
    const calls = ORDER.flatMap((id) => callsOf(year, id).slice(0, 1)).sort((a, b) => at(a) - at(b));
    const question = year.events.findIndex((event) => isCall(event) && event.role === lastAsked);
    const early = calls.find((call, from) => calls.slice(from).some((later) => place(later) < place(call)));
    const hasty = calls.find((call) => call.role !== "newCostOfLand" && at(call) < question);
    return { year, calls, early, hasty };
  });
  years.sort((a, b) => b.calls.length - a.calls.length);
  const [mixed, soon] = [years.find(({ early }) => early), years.find(({ hasty }) => hasty)];
  const findings = [
    mixed &&
      evidence.finding(
        mixed.year,
        rule,
        names(mixed.calls.toSorted((a, b) => place(a) - place(b))),
        names(mixed.calls) + (soon ? `, with ${soon.hasty?.method.name} before the last question` : ""),
        mixed.early?.where,
      ),
    soon &&
      evidence.finding(
        soon.year,
        "The year's events follow its questions.",
        `${soon.hasty?.method.name} after them`,
        "a call before them",
        soon.hasty?.where,
      ),
  ];
  const late = people.starvesBeforePlague ? people.slipIn("starved") : undefined;
  const found = [findings.find((one) => one), late].filter((one) => one !== undefined);
  if (found.length > 0) return broken(...found);
  if (years.length === 0) return evidence.lacking();
  const seen = ORDER.filter((id) => evidence.whole.some((year) => callsOf(year, id).length > 0));
  if (seen.length < 2)
    return brokenBy("The game calls too few of the calculations for them to have an order.");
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
export type Argument = readonly [figure: Figure | undefined, ...right: number[]];

/**
 * A finding for the first year in which a calculation is not given this year's figures. Where one of `upstream` is
 * broken, a figure may be wrong on that account, and whatever its variable holds will do.
 */
export function wrongCall(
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

/** A finding if a method gives something in some year, and the figure's variable never changes after it. */
export function neverReaches(
  evidence: Evidence,
  id: Calculation,
  figure: Figure,
  rule: string,
): Finding | undefined {
  const given = evidence.whole.flatMap((year) => {
    const [call] = callsOf(year, id);
    return call && (call.result ?? 0) > 0 ? { year, call } : [];
  });
  const [first] = given;
  const isStill = (one: (typeof given)[number]): boolean =>
    evidence.player.after(one.year)[figure] === evidence.heldAt(one.year, one.call, figure);
  if (!first || !isVariable(evidence.player.gauges[figure]) || !given.every(isStill)) return undefined;
  const { year, call } = first;
  return evidence.finding(
    year,
    rule,
    `a change in ${FIGURE_NAMES[figure]}`,
    `none, though ${textOf(call)} gave ${call.result}`,
    call.where,
  );
}

/** For an event that no call shows, and that no year has had. */
export function neverHappens(
  evidence: Evidence,
  needed: number,
  rule: string,
  what: string,
  got: string,
): Verdict {
  const years = yearsOfFreshLuck(evidence.player);
  const [first] = evidence.whole;
  if (!first) return evidence.lacking();
  if (years >= needed)
    return broken({
      ...evidence.finding(first, rule, what, got, undefined),
      shownBy: `Playing ${years} years`,
    });
  return unchecked(`There was ${got} in ${years} years of fresh luck, which are too few to tell by.`);
}

export const isRecorded = ({ whole }: Evidence, id: Calculation): boolean =>
  whole.some((year) => resultsOf(year, id).length > 0);
