// The one thing to do next time.
import type { CardRule } from "../engine/card.ts";
import type { Findings } from "./findings.ts";
import { gainFrom } from "./gain.ts";
import { totalCost } from "./weigh.ts";

/** A rule to keep next time, and any that it needs in order to pay. */
export interface Teaching {
  readonly rule: CardRule;
  readonly partners: readonly CardRule[];
  /** Where they were broken, in the order of play: the number of moves before each time. */
  readonly moves: readonly number[];
  /** What keeping them should add to a game, on average. */
  readonly gain: number;
}

/** A rule whose breach cost less takes the place of another only if keeping it gains this many times as much. */
const CLEARLY_MORE = 1.5;

/** The rule whose breach cost most, unless keeping another would gain clearly more. */
export function teachingFor({ match, coach, conduct }: Findings): Teaching | null {
  if (!conduct) return null;
  const { card, breaches, omissions, kept, fits } = conduct;
  const { topScore, voice } = match.edition;
  const under = <Lapse extends { rule: CardRule }>(
    rules: readonly CardRule[],
    lapses: readonly Lapse[],
  ): Lapse[] => lapses.filter(({ rule }) => rules.includes(rule));

  const teaching = (rule: CardRule, partners: readonly CardRule[], least: number): Teaching => {
    const rules = [rule, ...partners];
    const moves = under(rules, [...breaches, ...omissions]).map(({ index }) => index);
    // Luck can hand back what a move gave away, so one game's losses can add up to more than there is to win.
    const gain = Math.min(gainFrom(match, coach, conduct, rules, least), topScore ?? Infinity);
    return { rule, partners, moves: moves.sort((a, b) => a - b), gain };
  };

  const isBroken = (rule: CardRule): boolean => under([rule], [...breaches, ...omissions]).length > 0;
  const partnersOf = ({ paysWith = [] }: CardRule): CardRule[] =>
    card.rules.filter((rule) => paysWith.includes(rule.id) && (!kept.includes(rule) || isBroken(rule)));
  const costOf = (rule: CardRule): number => totalCost(under([rule, ...partnersOf(rule)], breaches));
  const broken = card.rules
    .filter(isBroken)
    .sort((a, b) => totalCost(under([b], breaches)) - totalCost(under([a], breaches)))
    .sort((a, b) => costOf(b) - costOf(a));
  const smallest = voice.scale.step / 2;
  let best: Teaching | null = null;
  for (const rule of broken) {
    const least: number = best ? CLEARLY_MORE * best.gain : smallest;
    const taught = teaching(rule, partnersOf(rule), least);
    if (taught.gain > least) best = taught;
  }
  const [first, ...others] = broken;
  if (best || !first) return best;
  // No rule pays alone, but all that were broken may pay together.
  const least = Math.max(coach.tolerance, smallest);
  const together = others.length > 0 ? teaching(first, others, least) : null;
  if (together && together.gain > least) return together;
  // Every rule was put on its card because it pays, though some pay too little for a review's few games to show.
  const dropped = fits && broken.find((rule) => !kept.includes(rule));
  return dropped ? { ...teaching(dropped, [], smallest), gain: smallest / 2 } : null;
}
