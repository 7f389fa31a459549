// The coach's part of a comparison. ranking.ts sets its figures side by side.
import type { TableSource } from "../engine/edition.ts";
import type { Match } from "../engine/match.ts";
import { isRefusal, type Refusal } from "../engine/refusal.ts";
import { weighGame } from "./findings.ts";
import { type Rated, rate } from "./grade.ts";

export interface Figures extends Rated {
  readonly score: number;
  readonly skill: number;
  readonly luck: number;
}

/** All that a comparison needs of a review, which would take longer. */
export async function figuresOf(match: Match, tables: TableSource): Promise<Figures | Refusal> {
  const game = await weighGame(match, tables);
  if (isRefusal(game)) return game;
  const { score, skill, luck } = game.parts;
  return { score, skill, luck, ...rate(game) };
}
