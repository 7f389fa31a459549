import type { Edition } from "../engine/edition.ts";
import type { Grade } from "./grade.ts";

type Meanings = Readonly<Record<Grade, string>>;

const BESIDE_PLAIN_BOT: Meanings = {
  unproven: "the game ended too soon to judge them by",
  excellent: "as good as the coach, or very nearly",
  good: "well ahead of a plain, sensible player facing the same decisions",
  fair: "about level with a plain, sensible player facing the same decisions",
  weak: "behind a plain, sensible player facing the same decisions",
  poor: "far behind a plain, sensible player facing the same decisions",
};

/** A rating of 50 costs a third of what random moves would, so "weak" costs from 42% to 67% of that. */
const BESIDE_RANDOM_PLAY: Meanings = {
  ...BESIDE_PLAIN_BOT,
  good: "much nearer to best play than to random play",
  fair: "nearer to best play than to random play",
  weak: "about halfway between best play and random play",
  poor: "little better than random play, or worse",
};

/** A game in one file has no sensible bot to be measured against. */
const hasSensibleBot = ({ plainBot }: Edition): boolean => plainBot !== "random";

export function gradeMeaning(edition: Edition, grade: Grade): string {
  return (hasSensibleBot(edition) ? BESIDE_PLAIN_BOT : BESIDE_RANDOM_PLAY)[grade];
}

/** What the ratings of these games are measured by. */
export function ratingScale(editions: readonly Edition[]): string {
  return editions.every(hasSensibleBot)
    ? "100 is best play, and 50 a plain, sensible player's"
    : "100 is best play, and in a game of your own 50 costs a third of what random play would";
}
