// What the page can ask of the coach. A job's answer crosses threads, so it is plain data.

import { gradeAnswer } from "../../coach/answer.ts";
import { asBot, loadCoach } from "../../coach/coaches.ts";
import { costOf } from "../../coach/cost.ts";
import { hintFor } from "../../coach/hint.ts";
import { puzzleFor } from "../../coach/puzzles.ts";
import { reviewOf } from "../../coach/review.ts";
import { tellReview } from "../../coach/story.ts";
import { playOut } from "../../engine/bots.ts";
import type { Match } from "../../engine/match.ts";
import { playerNamed } from "../../engine/player.ts";
import { isRefusal, type Refusal } from "../../engine/refusal.ts";
import { toSave } from "../../engine/save.ts";
import { tables } from "./tables.ts";

/** Each takes a game, and then whatever else `askCoach` was given. */
export const JOBS = {
  prepare: async ({ edition }: Match) => void (await loadCoach(edition, tables)),
  cost: (match: Match) => costOf(match, tables),
  hint: (match: Match) => hintFor(match, tables),
  review: (match: Match, name: string | null) => tellReview(match, tables, playerNamed(name)),

  /** The coach's own game on the same seed, as a save. */
  async coachsGame({ edition, seed }: Match) {
    return toSave(playOut(edition, seed, asBot(edition, await loadCoach(edition, tables))));
  },

  /** The puzzle of the game's seed, as a save. */
  async puzzle({ edition, seed }: Match) {
    const position = puzzleFor(edition, seed, await loadCoach(edition, tables));
    return isRefusal(position) ? position : toSave(position);
  },

  async grade(position: Match, moves: readonly string[]) {
    return gradeAnswer(position, await loadCoach(position.edition, tables), moves);
  },

  /** A review without its list of decisions, since a whole class's are kept at once. */
  async totals(match: Match) {
    const review = await reviewOf(match, tables);
    if (isRefusal(review)) return review;
    const { score, skill, luck, grade, assisted, practice } = review;
    return { score, skill, luck, grade, assisted, practice };
  },
};

export type Job = keyof typeof JOBS;
export type Answers = { [Name in Job]: Exclude<Awaited<ReturnType<(typeof JOBS)[Name]>>, Refusal> };
export type Details<Name extends Job> =
  Parameters<(typeof JOBS)[Name]> extends [Match, ...infer Rest] ? Rest : never;
