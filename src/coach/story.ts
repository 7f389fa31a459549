import type { Coach, TableSource } from "../engine/coach.ts";
import type { Match } from "../engine/match.ts";
import { isRefusal, type Refusal } from "../engine/refusal.ts";
import { stepsOf } from "../engine/replay.ts";
import type { Scale } from "../engine/voice.ts";
import { loadCoach } from "./coaches.ts";
import { type Review, reviewOf } from "./review.ts";

/** A sentence about the move at `index`, counted from 0. */
export interface Remark {
  readonly index: number;
  readonly text: string;
}

/** A review in words, for any front end. */
export interface Story {
  readonly headline: string;
  /** The figures of the headline, rounded so that they still add up. */
  readonly parts: { readonly expected: number; readonly skill: number; readonly luck: number };
  /** The costliest first. */
  readonly mistakes: readonly Remark[];
  /** What to say of the choices that are not listed, if anything. */
  readonly otherChoices: string | null;
  /** The biggest first. */
  readonly turnsOfLuck: readonly Remark[];
  readonly coachsGame: string;
  /** Says that the figures are estimates, unless they are exact. */
  readonly caveat: string | null;
  /** The expected result before each move, and last the result itself. */
  readonly curve: readonly { readonly moment: string; readonly value: number }[];
}

const MOST_REMARKS = 3;

function roundedParts({ expected, skill, score }: Review, { step }: Scale): Story["parts"] {
  const [best, choices, result] = [expected, skill, score].map((value) => Math.round(value / step)) as [
    number,
    number,
    number,
  ];
  return { expected: best * step, skill: choices * step, luck: (result - best - choices) * step };
}

function luckInWords(luck: number, scale: Scale): string {
  return `${luck < 0 ? "took" : "gave"} ${scale.change(Math.abs(luck))}`;
}

interface Mistake {
  readonly index: number;
  readonly moment: string;
  readonly chosen: string;
  readonly better: string;
  readonly cost: number;
}

/** The worst case of passing up one better move, with how often that happened and its whole cost. */
type Lesson = Mistake & { times: number; total: number };

/** The costliest first. A habit is one lesson, so that it neither fills the list nor hides in small parts. */
function lessonsOf(mistakes: readonly Mistake[]): Lesson[] {
  const lessons = new Map<string, Lesson>();
  for (const mistake of mistakes.toSorted((a, b) => b.cost - a.cost)) {
    const lesson = lessons.get(mistake.better) ?? { ...mistake, times: 0, total: 0 };
    lesson.times++;
    lesson.total += mistake.cost;
    lessons.set(mistake.better, lesson);
  }
  return [...lessons.values()].sort((a, b) => b.total - a.total);
}

/** A finished game's review, in figures and in words. */
export async function tellReview(
  match: Match,
  tables: TableSource,
): Promise<{ review: Review; story: Story } | Refusal> {
  const review = await reviewOf(match, tables);
  return isRefusal(review)
    ? review
    : { review, story: storyOf(match, review, await loadCoach(match.edition, tables)) };
}

function storyOf(match: Match, review: Review, coach: Coach): Story {
  const { voice } = match.edition;
  const { scale } = voice;
  const about = review.exact ? "" : "about ";
  const moves = stepsOf(match).flatMap((step, index) => {
    const decision = review.decisions[index];
    return decision ? { ...step, ...decision, index, moment: voice.moment(step.view) } : [];
  });
  const visible = (amount: number): boolean => Math.abs(amount) >= scale.step / 2;

  const mistakes = moves
    .filter(({ mistake, cost }) => mistake && visible(cost))
    .map(({ index, moment, view, prompt, action, cost }) => ({
      index,
      moment,
      chosen: voice.describeMove(view, prompt, action),
      better: voice.describeMove(view, prompt, coach.blame({ view, prompt, action }).better),
      cost,
    }));
  const listed = lessonsOf(mistakes).slice(0, MOST_REMARKS);
  const parts = roundedParts(review, scale);
  const unlisted = -review.skill - listed.reduce((sum, { total }) => sum + total, 0);
  const result = match.outcome ? scale.result(match.outcome) : "";

  return {
    headline: `Best play ${scale.prospect(about + scale.level(parts.expected))}; your choices cost ${scale.change(Math.abs(parts.skill))}; luck ${luckInWords(parts.luck, scale)}; result: ${result}.`,
    parts,
    mistakes: listed.map(({ index, moment, chosen, better, cost, times, total }) => {
      const again =
        times > 1 ? ` You passed that up ${times} times, for ${about}${scale.change(total)} in all.` : "";
      return {
        index,
        text: `${moment}: you chose to ${chosen}. It was better to ${better}, by ${about}${scale.change(cost)}.${again}`,
      };
    }),
    otherChoices: otherChoices(listed.length, visible(unlisted) ? `${about}${scale.change(unlisted)}` : null),
    turnsOfLuck: moves
      .filter(
        ({ luck, events }) => visible(luck) && events.some(({ type }) => voice.chanceEvents.includes(type)),
      )
      .sort((a, b) => Math.abs(b.luck) - Math.abs(a.luck))
      .slice(0, MOST_REMARKS)
      .map((step) => ({
        index: step.index,
        text: `${step.moment}: ${coach.describeLuck(step, step.luck)}. That ${luckInWords(step.luck, scale)}.`,
      })),
    coachsGame: `On the same seed, the coach's result was ${scale.result(review.coach)}.`,
    caveat: review.exact ? null : "These figures are estimates. The solver's small error is counted as luck.",
    curve: [
      ...moves.map(({ moment, before }) => ({ moment, value: before })),
      { moment: "End", value: review.score },
    ],
  };
}

function otherChoices(listed: number, cost: string | null): string | null {
  if (listed > 0) return cost && `Your other choices cost ${cost} in all.`;
  return cost ? "No single choice was clearly a mistake." : "You made no mistakes.";
}
