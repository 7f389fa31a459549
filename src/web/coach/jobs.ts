// What the page can ask of the coach. A job's answer crosses threads, so it is plain data.

import { gradeAnswer } from "../../coach/answer.ts";
import { cardOf } from "../../coach/cards.ts";
import { asBot, loadCoach } from "../../coach/coaches.ts";
import { figuresOf } from "../../coach/compare.ts";
import { costOf } from "../../coach/cost.ts";
import { findingsIn, type WeighedGame, weighGame } from "../../coach/findings.ts";
import { hintFor } from "../../coach/hint.ts";
import { puzzleFor, puzzleOn, puzzlesOn } from "../../coach/puzzles.ts";
import { POSITIONS_A_LESSON, tellShortGame } from "../../coach/short-game.ts";
import { storyFrom } from "../../coach/story.ts";
import { firstFigures, summaryOf } from "../../coach/summary.ts";
import { playOut } from "../../engine/bots.ts";
import type { Match } from "../../engine/match.ts";
import { playerNamed } from "../../engine/player.ts";
import { isRefusal, type Refusal } from "../../engine/refusal.ts";
import { toSave } from "../../engine/save.ts";
import { tables } from "./tables.ts";

let latest: { key: string; game: WeighedGame } | undefined;

/** A review is asked for in two parts, and the second builds on the first. */
async function weighed(match: Match): Promise<WeighedGame | Refusal> {
  const key = JSON.stringify(toSave(match));
  const game = latest?.key === key ? latest.game : await weighGame(match, tables);
  if (!isRefusal(game)) latest = { key, game };
  return game;
}

/** Each takes a game, and then whatever else `askCoach` was given. */
export const JOBS = {
  prepare: async ({ edition }: Match) => void (await loadCoach(edition, tables)),
  cost: (match: Match) => costOf(match, tables),
  hint: (match: Match) => hintFor(match, tables),

  async firstFigures(match: Match, name: string | null) {
    return firstFigures(match, await loadCoach(match.edition, tables), playerNamed(name));
  },

  /** How a review opens. `name` is the player's, unless that is the reader. */
  async summary(match: Match, name: string | null) {
    const game = await weighed(match);
    return isRefusal(game) ? game : summaryOf(game, playerNamed(name));
  },

  async review(match: Match, name: string | null) {
    const game = await weighed(match);
    return isRefusal(game) ? game : storyFrom(await findingsIn(game), playerNamed(name)).story;
  },

  /** The coach's own game on the same seed, as a save. */
  async coachsGame({ edition, seed }: Match) {
    return toSave(playOut(edition, seed, asBot(edition, await loadCoach(edition, tables))));
  },

  /** The puzzle of the game's seed, on a topic or on any, as a save. */
  async puzzle({ edition, seed }: Match, topic?: string) {
    const coach = await loadCoach(edition, tables);
    const position = await (topic ? puzzleOn(topic, edition, seed, coach) : puzzleFor(edition, seed, coach));
    return isRefusal(position) ? position : toSave(position);
  },

  /** The positions of a lesson on one rule of the card, as saves. */
  async lesson({ edition, seed }: Match, rule: string) {
    const coach = await loadCoach(edition, tables);
    return (await puzzlesOn(rule, edition, seed, coach, POSITIONS_A_LESSON)).map((position) =>
      toSave(position),
    );
  },

  async shortGame(match: Match, from: number, rule: string) {
    const card = await cardOf(match.edition);
    return isRefusal(card)
      ? card
      : tellShortGame(match, from, rule, card, await loadCoach(match.edition, tables));
  },

  async grade(position: Match, moves: readonly string[], byRule: boolean) {
    return gradeAnswer(position, await loadCoach(position.edition, tables), moves, {
      card: await position.edition.loadCard?.(),
      byRule,
    });
  },

  figures: (match: Match) => figuresOf(match, tables),
};

export type Job = keyof typeof JOBS;
export type Answers = { [Name in Job]: Exclude<Awaited<ReturnType<(typeof JOBS)[Name]>>, Refusal> };
export type Details<Name extends Job> =
  Parameters<(typeof JOBS)[Name]> extends [Match, ...infer Rest] ? Rest : never;
