import type { Summary } from "../engine/coach.ts";
import type { Edition, TableSource } from "../engine/edition.ts";
import type { Match } from "../engine/match.ts";
import { type Player, YOU } from "../engine/player.ts";
import { isRefusal, type Refusal } from "../engine/refusal.ts";
import type { Scale } from "../engine/voice.ts";
import { capitalised } from "../engine/wording.ts";
import { GRADE_MEANINGS, signedChange } from "./cost-words.ts";
import { isWonOrLost, lossInWords, shiftInWords, sizeInWords } from "./outlook-words.ts";
import { type Findings, findingsOf, type Review } from "./review.ts";
import { totalCost, type WeighedStep } from "./weigh.ts";

/** A sentence about the move at `index`, counted from 0. */
export interface Remark {
  readonly index: number;
  readonly text: string;
}

/** Its `text` is the `fault` and then the `answer`. A page keeps the answer back from one who wants to try again. */
export interface MistakeRemark extends Remark {
  readonly fault: string;
  readonly answer: string;
}

/** A review in words, for any front end. */
export interface Story extends Summary {
  /** The figures of the headline, rounded so that they still add up. */
  readonly parts: { readonly expected: number; readonly skill: number; readonly luck: number };
  /** The grade, and what it means. */
  readonly grade: string;
  /** The costliest first. */
  readonly mistakes: readonly MistakeRemark[];
  /** For every mistake, by its index: the better move in words that can follow "to". */
  readonly betterMoves: Readonly<Record<number, string>>;
  /** What to say in place of a list of mistakes. Null when there is a list. */
  readonly otherChoices: string | null;
  /** All the costs by kind, the costliest first, rounded so that they still add up. `share` is from 0 to 1. */
  readonly costs: readonly { readonly kind: string; readonly cost: string; readonly share: number }[];
  /** For the costliest kind. Null when nothing cost more than the solver's error. */
  readonly ruleOfThumb: string | null;
  /** The biggest first. */
  readonly turnsOfLuck: readonly (Remark & { readonly good: boolean })[];
  readonly coachsGame: string;
  /** Says that the figures are estimates, unless they are exact. */
  readonly caveat: string | null;
  /** The expected result before each move, and last the result itself. */
  readonly curve: readonly { readonly moment: string; readonly value: number }[];
}

const MOST_REMARKS = 3;

function rounded(value: number, { step }: Scale): number {
  return Math.round(value / step) * step;
}

function roundedParts({ expected, skill, score }: Review, scale: Scale): Story["parts"] {
  const [best, choices] = [rounded(expected, scale), rounded(skill, scale)];
  return { expected: best, skill: choices, luck: rounded(score - best - choices, scale) };
}

function summaryOf({ edition, outcome }: Match, review: Review, player: Player): Summary {
  const { scale } = edition.voice;
  const { expected, skill, luck } = roundedParts(review, scale);
  const prospect = scale.prospect((review.exact ? "" : "about ") + scale.level(expected));
  return {
    headline: `Best play ${prospect}; ${player.possessive} choices cost ${scale.change(Math.abs(skill))}; luck ${luck < 0 ? "took" : "gave"} ${scale.change(Math.abs(luck))}; result: ${outcome && scale.result(outcome)}.`,
    figures: [
      ["Best play", scale.level(expected)],
      [`${capitalised(player.possessive)} choices`, signedChange(scale, skill)],
      ["Luck", signedChange(scale, luck)],
      ["Result", scale.level(review.score)],
    ],
  };
}

/** Passing up the same better move again and again is one finding, which neither fills the list nor hides in parts. */
function mistakesOf({ voice, spell }: Edition, { review, coach, player, steps }: Findings): MistakeRemark[] {
  const habits = new Map<string, [worst: WeighedStep, ...others: WeighedStep[]]>();
  for (const step of steps.toSorted((a, b) => b.cost - a.cost)) {
    if (!review.decisions[step.index]?.mistake || rounded(step.cost, voice.scale) === 0) continue;
    // Falls in the chance of winning do not add up, so each is told apart.
    const key = isWonOrLost(coach) ? String(step.index) : `${step.prompt.id} ${spell(step.better)}`;
    habits.get(key)?.push(step) ?? habits.set(key, [step]);
  }
  const costliest = [...habits.values()].sort((a, b) => totalCost(b) - totalCost(a));
  return costliest.slice(0, MOST_REMARKS).map((habit) => {
    const [{ index, view, prompt, action, better, before, cost }] = habit;
    const fault = `${voice.moment(view)}: ${player.name} chose to ${voice.describeMove(view, prompt, action)}, which ${lossInWords(coach, voice.scale, before, cost, player)}.`;
    const again =
      habit.length > 1
        ? ` The same advice applied ${habit.length === 2 ? "twice" : `${habit.length} times`} in this game, for ${sizeInWords(coach, voice.scale, totalCost(habit))} in all.`
        : "";
    const answer = `It was better to ${voice.describeMove(view, prompt, better)}. ${review.decisions[index]?.why}${again}`;
    return { index, fault, answer, text: `${fault} ${answer}` };
  });
}

function costsOf({ lessons, skill }: Review, scale: Scale): Story["costs"] {
  // Rounding the running total, and not each part, keeps the sum equal to the headline's figure.
  const upTo = (count: number): number => rounded(totalCost(lessons.slice(0, count)), scale);
  return lessons.flatMap(({ kind, cost }, index) => {
    const shown = upTo(index + 1) - upTo(index);
    return shown > scale.step / 2 ? { kind, cost: scale.change(shown), share: cost / -skill } : [];
  });
}

function turnsOfLuck({ voice }: Edition, { coach, player, steps }: Findings): Story["turnsOfLuck"] {
  return steps
    .filter(
      ({ luck, events }) =>
        Math.abs(luck) >= voice.scale.step && events.some(({ type }) => voice.chanceEvents.includes(type)),
    )
    .sort((a, b) => Math.abs(b.luck) - Math.abs(a.luck))
    .slice(0, MOST_REMARKS)
    .map((step) => {
      const { index, view, before, cost, luck } = step;
      const shift = shiftInWords(coach, voice.scale, before - cost, before - cost + luck, player);
      const text = `${voice.moment(view)}: ${coach.describeLuck(step, luck, player)}. That ${shift}.`;
      return { index, good: luck > 0, text };
    });
}

function coachsGame({ voice }: Edition, { review, coach, player }: Findings): string {
  const result = `On the same seed, the coach's result was: ${voice.scale.result(review.coach)}.`;
  const luckier = review.coach.score > review.score && -review.skill <= coach.tolerance;
  return luckier ? `${result} Its moves were no better than ${player.theirs}, only luckier.` : result;
}

function storyOf(match: Match, findings: Findings): Story {
  const { edition } = match;
  const { scale } = edition.voice;
  const { review, coach, player, steps } = findings;
  const mistakes = mistakesOf(edition, findings);
  const costs = costsOf(review, scale);
  const [lesson] = review.lessons;
  const noList =
    costs.length > 0
      ? "No single choice was clearly a mistake."
      : `${capitalised(player.name)} made no mistakes.`;
  return {
    ...(coach.summarise?.(match.view, steps.filter(({ cost }) => cost > 0).length, player) ??
      summaryOf(match, review, player)),
    parts: roundedParts(review, scale),
    grade: `${capitalised(player.possessive)} choices were ${review.grade}: ${GRADE_MEANINGS[review.grade]}.`,
    mistakes,
    betterMoves: Object.fromEntries(
      steps
        .filter(({ cost }) => cost > coach.tolerance)
        .map(({ index, view, prompt, better }) => [index, edition.voice.describeMove(view, prompt, better)]),
    ),
    otherChoices: mistakes.length > 0 ? null : noList,
    costs,
    ruleOfThumb: lesson && lesson.cost > coach.tolerance ? lesson.text : null,
    turnsOfLuck: turnsOfLuck(edition, findings),
    coachsGame: coachsGame(edition, findings),
    caveat: review.exact ? null : "These figures are estimates. The solver's small error is counted as luck.",
    curve: [
      ...review.decisions.map(({ moment, before }) => ({ moment, value: before })),
      { moment: "End", value: review.score },
    ],
  };
}

/** A finished game's review, in figures and in words. */
export async function tellReview(
  match: Match,
  tables: TableSource,
  player: Player = YOU,
): Promise<{ review: Review; story: Story } | Refusal> {
  const findings = await findingsOf(match, tables, player);
  return isRefusal(findings) ? findings : { review: findings.review, story: storyOf(match, findings) };
}
