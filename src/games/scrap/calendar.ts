import type { ScrapRules } from "./rules.ts";

/** The day on whose night the quota of `day` is due. The last day of a fixed term always has one. */
export function deadlineOf({ quotaDays, days }: ScrapRules, day: number): number {
  return Math.min(Math.ceil(day / quotaDays) * quotaDays, days ?? Infinity);
}

export function nextQuota({ quotaGrowth }: ScrapRules, quota: number): number {
  return Math.floor((quota * (100 + quotaGrowth)) / 100);
}

export function quotaOn(rules: ScrapRules, day: number): number {
  let { quota } = rules;
  for (let due = rules.quotaDays; due < day; due += rules.quotaDays) quota = nextQuota(rules, quota);
  return quota;
}

/** The score of a game that ends on the night of `day`. */
export function finalScore({ days }: ScrapRules, day: number, balance: number): number {
  return days === null ? day : balance;
}
