import { playOut } from "../../src/engine/bots.ts";
import type { Edition } from "../../src/engine/edition.ts";
import type { Match } from "../../src/engine/match.ts";
import { orThrow } from "../../src/engine/refusal.ts";
import { replay, stepsOf } from "../../src/engine/replay.ts";
import { findEdition } from "../../src/games/index.ts";
import { HAMMURABI_MOVES } from "./hammurabi-moves.ts";
import { type Hands, type Moves, YES } from "./hands.ts";
import { HURKLE_MOVES } from "./hurkle-moves.ts";
import { SCRAP_MOVES } from "./scrap-moves.ts";

const MOVES: Record<string, Moves> = { hammurabi: HAMMURABI_MOVES, scrap: SCRAP_MOVES, hurkle: HURKLE_MOVES };

function movesOf({ game }: Edition): Moves {
  const moves = MOVES[game];
  if (!moves) throw new Error(`Nothing says how to play ${game} through its screen.`);
  return moves;
}

/** A whole game, played in Node, for a browser to repeat. */
export function wholeGame(edition: Edition, seed: string): Match {
  return playOut(edition, seed, movesOf(edition).bot);
}

export function gameOf(game: string, seed: string, moves: string[] = [], rules?: string): Match {
  return orThrow(replay(orThrow(findEdition(game, rules)), seed, moves));
}

/** Repeats a game's moves with the screen's own controls, and says yes to each warning that its rules give. */
export async function repeatGame(hands: Hands, match: Match, from = 0): Promise<void> {
  const { edition } = match;
  const steps = stepsOf(match).slice(from);
  for (let [next] = steps; next; [next] = steps) {
    const made = steps.splice(0, await movesOf(edition).gesture(hands, [next, ...steps.slice(1)], edition));
    if (made.some(({ view, prompt, action }) => edition.voice.warning(view, prompt, action)))
      await hands.click(YES);
  }
}
