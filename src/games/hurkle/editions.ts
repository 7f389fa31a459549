import { COMMON_COMMANDS, type Command } from "../../engine/commands.ts";
import type { Presets } from "../../engine/descriptor.ts";
import type { RuleSet } from "../../engine/edition.ts";
import { pick } from "../../engine/random.ts";
import { spellSquare, untried } from "./board.ts";
import { gridBoard } from "./grid.ts";
import { Hurkle, type HurkleEdition } from "./hurkle.ts";
import { lineBoard } from "./line.ts";
import { middleOf, rangeAfter } from "./range.ts";
import { GRID_RULES, type HurkleRules, LINE_RULES } from "./rules.ts";
import { voiceFor } from "./voice.ts";

const MAX: Command = { name: "max", aliases: ["all"], summary: "The last place on the line." };

export function editionOf(rules: RuleSet<HurkleRules>): HurkleEdition {
  const onLine = rules.parameters.ground === "line";
  const board = (onLine ? lineBoard : gridBoard)(rules.parameters);
  const edition: HurkleEdition = {
    ...rules,
    game: "hurkle",
    title: "Hurkle",
    tagline: "Find the creature before your guesses run out.",
    verdicts: ["escaped", "found"],
    topScore: 1,
    kinds: ["guess"],
    commands: onLine ? [MAX, ...COMMON_COMMANDS] : COMMON_COMMANDS,
    board,
    voice: voiceFor(board),
    bots: {
      random: (view, _prompt, random) => spellSquare(board, pick(untried(board, view), random())),
      halving: (view) => spellSquare(board, middleOf(rangeAfter(board, view.guesses))),
    },
    plainBot: "halving",
    spell: (square) => spellSquare(board, square),
    start: (seed) => new Hurkle(edition, seed),
    loadCoach: async () => (await import("./coach/coach.ts")).coachFor(board),
    loadCard: rules.rulesFile ? undefined : async () => (await import("./card.ts")).cardFor(board),
  };
  return edition;
}

export const HURKLE: HurkleEdition = editionOf({
  rules: "standard",
  rulesTagline: "A line of 11 places, three guesses.",
  rulesVersion: 1,
  parameters: LINE_RULES,
});

export const HURKLE_GRID: HurkleEdition = editionOf({
  rules: "grid",
  rulesTagline: "The original: a 10 by 10 map, five guesses.",
  rulesVersion: 1,
  parameters: GRID_RULES,
});

/** Hurkle's puzzles are too alike for a daily habit. */
export const PRESETS: Presets = { editions: [HURKLE, HURKLE_GRID], featured: HURKLE };
