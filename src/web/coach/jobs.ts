// What the page can ask of the coach. A job's answer crosses threads, so it is plain data.
import { loadCoach } from "../../coach/coaches.ts";
import { costOf } from "../../coach/cost.ts";
import { hintFor } from "../../coach/hint.ts";
import { tellReview } from "../../coach/story.ts";
import type { Match } from "../../engine/match.ts";
import type { Refusal } from "../../engine/refusal.ts";
import { LEARNING_JOBS } from "./learning-jobs.ts";
import { tables } from "./tables.ts";

/** Each takes a game, and then whatever else `askCoach` was given. */
export const JOBS = {
  prepare: async ({ edition }: Match) => void (await loadCoach(edition, tables)),
  cost: (match: Match) => costOf(match, tables),
  hint: (match: Match) => hintFor(match, tables),
  review: (match: Match) => tellReview(match, tables),
  ...LEARNING_JOBS,
};

export type Job = keyof typeof JOBS;
export type Answers = { [Name in Job]: Exclude<Awaited<ReturnType<(typeof JOBS)[Name]>>, Refusal> };
export type Details<Name extends Job> =
  Parameters<(typeof JOBS)[Name]> extends [Match, ...infer Rest] ? Rest : never;
