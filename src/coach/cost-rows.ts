// What a game's choices cost, by the card's rules or else by kind, with the moves behind each figure. Every figure
// on a review's page is rounded here, together, so that the moves add up to their row and the rows to the whole.
import type { Player } from "../engine/player.ts";
import { capitalised, count, listed } from "../engine/wording.ts";
import type { Breach } from "./breaches.ts";
import { titleOf } from "./cards.ts";
import type { Findings } from "./findings.ts";
import { adviceInWords, isWonOrLost, lossInWords, sizeInWords } from "./outlook-words.ts";
import type { CardAdvice } from "./review.ts";
import { costDueTo, totalCost, type WeighedStep } from "./weigh.ts";

/** A move that cost something. A page keeps the `answer` back from one who wants to try again. */
export interface Finding {
  /** The number of moves before it. */
  readonly index: number;
  /** As it is shown. */
  readonly cost: number;
  readonly fault: string;
  readonly answer: string;
}

export interface CostRow {
  /** A rule's id or a kind. Null for the moves that are not held against the player. */
  readonly id: string | null;
  readonly name: string;
  /** As it is shown. */
  readonly cost: number;
  /** `cost` in words. Empty where costs do not add up, as chances of winning do not. */
  readonly figure: string;
  /** Its costliest moves, in that order. */
  readonly findings: readonly Finding[];
  /** What the rest of the figure is. */
  readonly note: string | null;
}

const MOST_IN_A_ROW = 5;

/** Gives each part a whole number of steps, as near to its cost as lets them add up to `steps`. */
function apportion<Part extends { readonly cost: number }>(
  parts: readonly Part[],
  steps: number,
  step: number,
): (Part & { steps: number })[] {
  const shares = parts.map((part) => ({ ...part, steps: Math.floor(part.cost / step) }));
  const left = steps - shares.reduce((sum, share) => sum + share.steps, 0);
  const remainder = (share: (typeof shares)[number]): number => share.cost / step - share.steps;
  for (const share of shares.toSorted((a, b) => remainder(b) - remainder(a)).slice(0, left)) share.steps++;
  return shares.filter((share) => share.steps > 0).sort((a, b) => b.steps - a.steps || b.cost - a.cost);
}

interface Group {
  readonly id: string | null;
  readonly name: string;
  readonly parts: readonly { readonly step: WeighedStep; readonly cost: number }[];
}

/** The coach charges a part of a breach to later moves, which were right by the card but made from a worse position. */
function knockOnOf(advice: CardAdvice | null, groups: readonly Group[], unblamed: Group): number {
  const own = groups.find(({ id }) => id === advice?.rule);
  if (!advice || !own) return 0;
  const later = unblamed.parts.filter(({ step }) => step.index >= (advice.moves[0] ?? Infinity));
  return Math.max(0, Math.min(advice.gain - totalCost(own.parts), totalCost(later)));
}

function byKind({ match, blamed }: Findings): Group[] {
  return match.edition.kinds.map((kind) => ({
    id: kind,
    name: capitalised(kind),
    parts: blamed.map((step) => ({ step, cost: costDueTo(kind, step) })),
  }));
}

/** Rules that are taught together share a row. */
function byRule({ conduct, blamed }: Findings, advice: CardAdvice | null): Group[] {
  const rules = conduct?.card.rules ?? [];
  const broken = new Map(conduct?.breaches.map(({ index, rule }) => [index, rule]));
  return rules
    .filter(({ id }) => !advice?.with.includes(id))
    .map((rule) => {
      const own = [rule, ...rules.filter(({ id }) => rule.id === advice?.rule && advice.with.includes(id))];
      const steps = blamed.filter(({ index }) => own.some((one) => one === broken.get(index)));
      const name = listed(own.map(titleOf), "and");
      return { id: rule.id, name, parts: steps.map((step) => ({ step, cost: step.cost })) };
    });
}

/** `shares` are the move's figures in each row that has a part of it. */
function findingOf(
  { match: { edition }, coach }: Findings,
  step: WeighedStep,
  shares: readonly { name: string; cost: number }[],
  breach: Breach | undefined,
  player: Player,
): Finding {
  const { moment, describeMove, scale } = edition.voice;
  const { index, view, prompt, action, better, before } = step;
  const cost = totalCost(shares);
  const choice = coach.describeChoice?.(step) ?? describeMove(view, prompt, action);
  const parts = shares.map(({ name, cost }) => `${sizeInWords(coach, scale, cost)} under "${name}"`);
  const loss =
    parts.length > 1
      ? `cost ${listed(parts, "and")}`
      : lossInWords(coach, scale, before, isWonOrLost(coach) ? step.cost : cost, player);
  const best = adviceInWords(coach, edition, { view, prompt, action: better });
  const verdict = breach
    ? `The card says to ${breach.asked.words}.${breach.asked.move === edition.spell(better) ? "" : ` The coach would ${best}.`}`
    : `It was better to ${best}.`;
  return {
    index,
    cost,
    fault: `${moment(view)}: ${player.name} chose to ${choice}, which ${loss}.`,
    answer: `${verdict} ${coach.why(step, player)}`,
  };
}

/** The rows, the costliest first, and a finding for each move that a row lists or that is a clear mistake. */
export function costRows(
  findings: Findings,
  advice: CardAdvice | null,
  player: Player,
): { rows: CostRow[]; found: Finding[] } {
  const { match, coach, conduct, blamed, steps, parts } = findings;
  const { scale } = match.edition.voice;
  const held = new Set(blamed);
  const unblamed: Group = {
    id: null,
    name: "Finer points",
    parts: steps.filter((step) => !held.has(step)).map((step) => ({ step, cost: step.cost })),
  };
  const groups = [...(conduct ? byRule(findings, advice) : byKind(findings)), unblamed];
  const knockOn = knockOnOf(advice, groups, unblamed);
  const extraOf = ({ id }: Group): number => (id === null ? -knockOn : id === advice?.rule ? knockOn : 0);
  const shown = apportion(
    groups.map((group) => ({ ...group, cost: Math.max(0, totalCost(group.parts) + extraOf(group)) })),
    -Math.round(parts.skill / scale.step),
    scale.step,
  ).map((group) => {
    const parts = group.id === null ? [] : [...group.parts, { step: null, cost: extraOf(group) }];
    const shares = apportion(parts, group.steps, scale.step);
    const moves = shares.flatMap(({ step, steps }) => (step ? { step, steps } : []));
    return { ...group, moves, later: shares.find(({ step }) => !step)?.steps ?? 0 };
  });

  const shares = new Map<WeighedStep, { name: string; cost: number }[]>();
  for (const { name, moves } of shown)
    for (const { step, steps } of moves)
      shares.set(step, [...(shares.get(step) ?? []), { name, cost: steps * scale.step }]);
  const listedMoves = new Set(
    shown.flatMap(({ moves }) => moves.slice(0, MOST_IN_A_ROW).map(({ step }) => step)),
  );
  const breaches = new Map(conduct?.breaches.map((breach) => [breach.index, breach]));
  const found = blamed
    .filter((step) => shares.has(step) && (step.cost > coach.tolerance || listedMoves.has(step)))
    .map((step) => findingOf(findings, step, shares.get(step) ?? [], breaches.get(step.index), player))
    .sort((a, b) => b.cost - a.cost);

  const addsUp = !isWonOrLost(coach);
  const rows = shown.map(({ id, name, steps, moves, parts, later }): CostRow => {
    const first = moves.slice(0, MOST_IN_A_ROW);
    const others = parts.filter(({ cost }) => cost > 0).length - first.length;
    const rest = first.reduce((left, move) => left - move.steps, steps - later) * scale.step;
    const notes = [
      rest > 0 && `And ${count(others, "more move")}${addsUp ? `, for ${scale.change(rest)}` : ""}.`,
      later > 0 &&
        `${scale.change(later * scale.step)} of the cost came later, in positions that keeping the card would have avoided.`,
    ];
    const excused =
      "What best play finds beyond moves that kept the card, or did as well. These are no mistakes.";
    return {
      id,
      name,
      cost: steps * scale.step,
      figure: addsUp ? scale.change(steps * scale.step) : "",
      findings: first.flatMap(({ step }) => found.find(({ index }) => index === step.index) ?? []),
      note: id === null ? excused : notes.filter(Boolean).join(" ") || null,
    };
  });
  return { rows, found };
}
