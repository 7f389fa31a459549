// What the answers cost, read from the lines that change the store. A line that follows one answer year after year
// pays for that answer, whatever else is wrong with the year, and cannot be taken for luck.
import { RULES, type Topic } from "../brief.ts";
import { halvesOf } from "../play/gauges.ts";
import type { Year } from "../play/year.ts";
import type { Evidence, Span } from "./evidence.ts";

interface Step {
  readonly span: Span;
  readonly by: number;
}

export interface Payment {
  readonly by: number;
  /** The last of its lines. */
  readonly where?: string | undefined;
}

/** Only the answers that have lines of their own. */
export type Payments = Partial<Record<Topic, Payment>>;

/** Above any price of land that a slip in the range gives. */
const DEAREST_ACRE = 60;

const varies = (steps: readonly Step[], topic: Topic): boolean =>
  new Set(steps.map(({ span }) => span.year.answers[topic])).size >= 2;

function isTrade({ span, by }: Step): boolean {
  const { buy, sell } = span.year.answers;
  return buy * sell === 0 && by % (buy + sell) === 0 && Math.abs(by / (buy + sell)) <= DEAREST_ACRE;
}

function isFood({ span, by }: Step): boolean {
  const { year, before } = span;
  const needs = [before.people, ...halvesOf(before.people)].map((people) => RULES.food * people);
  return [year.answers.feed, ...needs].includes(-by);
}

const isSeed = (steps: readonly Step[]): boolean =>
  [0.5, 1, 2, 3, 4].some((cost) =>
    steps.every(({ span, by }) => by === -Math.trunc(cost * span.year.answers.plant)),
  );

/** The answer that a line pays for in one of its steps. */
function topicOf(steps: readonly Step[]): ((step: Step) => Topic) | undefined {
  if (varies(steps, "plant") && isSeed(steps)) return () => "plant";
  if (varies(steps, "feed") && steps.every(isFood)) return () => "feed";
  if (steps.every(isTrade)) return ({ span }) => (span.year.answers.buy > 0 ? "buy" : "sell");
  return undefined;
}

export function paymentsIn(evidence: Evidence, spans: readonly Span[]): Map<Year, Payments> {
  const lines = new Map<string, Step[]>();
  for (const span of spans)
    for (const { by, where } of evidence.changes(span.year, "grain"))
      if (by !== 0) lines.set(where, [...(lines.get(where) ?? []), { span, by }]);
  const payments = new Map(spans.map(({ year }): [Year, Payments] => [year, {}]));
  // An answer with a line of its own costs nothing in a year when that line does not run.
  const nothingPaid: Payments = {};
  for (const [where, steps] of lines) {
    const paysFor = topicOf(steps);
    if (!paysFor) continue;
    for (const step of steps) {
      const topic = paysFor(step);
      const paid = payments.get(step.span.year) ?? {};
      paid[topic] = { by: (paid[topic]?.by ?? 0) + step.by, where };
      nothingPaid[topic] = { by: 0 };
    }
  }
  for (const [year, paid] of payments) payments.set(year, { ...nothingPaid, ...paid });
  return payments;
}
