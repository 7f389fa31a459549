import { COMMON_COMMANDS, type Command } from "../../engine/commands.ts";
import { pick } from "../../engine/random.ts";
import { type Board, spell, untried } from "./board.ts";
import { GRID } from "./grid.ts";
import { Hurkle, type HurkleEdition } from "./hurkle.ts";
import { LINE } from "./line.ts";
import { middleOf, rangeAfter } from "./range.ts";
import { voiceFor } from "./voice.ts";

function editionOf(
  rules: string,
  rulesTagline: string,
  board: Board,
  words: readonly Command[],
): HurkleEdition {
  const edition: HurkleEdition = {
    game: "hurkle",
    title: "Hurkle",
    tagline: "Find the creature before your guesses run out.",
    rules,
    rulesTagline,
    rulesVersion: 1,
    verdicts: ["escaped", "found"],
    topScore: 1,
    kinds: ["guess"],
    parameters: {},
    commands: [...words, ...COMMON_COMMANDS],
    board,
    voice: voiceFor(board),
    bots: {
      random: (view, _prompt, random) => spell(board.place(pick(untried(board, view), random()))),
      halving: (view) => spell(board.place(middleOf(rangeAfter(board, view.guesses)))),
    },
    plainBot: "halving",
    spell: (square) => spell(board.place(square)),
    start: (seed) => new Hurkle(edition, seed),
    loadCoach: async () => (await import("./coach.ts")).coachFor(board),
  };
  return edition;
}

export const HURKLE: HurkleEdition = editionOf("standard", "A line of 11 places, three guesses.", LINE, [
  { name: "max", aliases: ["all"], summary: "The last place on the line." },
]);

export const HURKLE_GRID: HurkleEdition = editionOf(
  "grid",
  "The original: a 10 by 10 map, five guesses.",
  GRID,
  [],
);
