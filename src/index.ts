// Everything here is a promise to programs written against it. tests/promises.test.ts pins the list.
export type { Hint } from "./coach/hint.ts";
export type { Decision, Review } from "./coach/review.ts";
export type { Bot, Move, Outcome, Prompt } from "./engine/edition.ts";
export type { Match, Turn } from "./engine/match.ts";
export type { Refusal } from "./engine/refusal.ts";
export type { HammurabiEvent, HammurabiView } from "./games/hammurabi/city.ts";
export type { HurkleEvent, HurkleView } from "./games/hurkle/board.ts";
export type { ChanceOutcome, GameDefinition } from "./games/one-file/definition.ts";
export { ItemManager } from "./games/scrap/item-manager.ts";
export { LocationManager } from "./games/scrap/location-manager.ts";
export { AbstractLocation } from "./games/scrap/locations.ts";
export { type ScrapEvent, type ScrapView, Weather } from "./games/scrap/state.ts";
export { Game, Hammurabi } from "./library/classes.ts";
export type { Io } from "./library/console.ts";
export { hint, loadGame, review, saveGame, startGame } from "./library/games.ts";
export { type Puzzle, puzzle } from "./library/puzzle.ts";
export { simulate } from "./library/simulate.ts";
export type { Simulation } from "./simulation/simulate.ts";
