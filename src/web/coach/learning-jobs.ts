// The coach's jobs for the review, the puzzles and the comparison.
import { gradeAnswer } from "../../coach/answer.ts";
import { asBot, loadCoach } from "../../coach/coaches.ts";
import { puzzleFor } from "../../coach/puzzles.ts";
import { reviewOf } from "../../coach/review.ts";
import { playOut } from "../../engine/bots.ts";
import type { Match } from "../../engine/match.ts";
import { isRefusal } from "../../engine/refusal.ts";
import { toSave } from "../../engine/save.ts";
import { tables } from "./tables.ts";

export const LEARNING_JOBS = {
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
