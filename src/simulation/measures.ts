import { luckCorrectionOf } from "../coach/luck-correction.ts";
import type { Coach } from "../engine/coach.ts";
import type { Match } from "../engine/match.ts";
import { costsOf } from "./costs.ts";

/**
 * What the coach can work out from a game, besides its score. A measure gives plain data. It runs on a worker thread
 * of ours, on a replay of the game's moves. The match is unfinished where the bot failed in it.
 */
export const MEASURES = {
  costs: costsOf,
  luck: luckCorrectionOf,
} satisfies Record<string, (match: Match, coach: Coach) => unknown>;

export type MeasureName = keyof typeof MEASURES;

export type Measured = { [Name in MeasureName]?: ReturnType<(typeof MEASURES)[Name]> };
