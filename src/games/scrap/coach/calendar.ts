import { CYCLE_DAYS, FIRST_QUOTA, nextQuota } from "../state.ts";

/** The day on whose night the quota of `day` is due. */
export function deadlineOf(day: number): number {
  return Math.ceil(day / CYCLE_DAYS) * CYCLE_DAYS;
}

export function quotaOn(day: number): number {
  let quota = FIRST_QUOTA;
  for (let due = CYCLE_DAYS; due < day; due += CYCLE_DAYS) quota = nextQuota(quota);
  return quota;
}

/** The score of a player who, from the dawn of `day`, sells what there is and never salvages again. */
export function coastingScore(day: number, wealth: number): number {
  let score = deadlineOf(day);
  for (let quota = quotaOn(day); quota <= wealth; quota = nextQuota(quota)) score += CYCLE_DAYS;
  return score;
}
