import type { Edition } from "../engine/edition.ts";
import { listed } from "../engine/wording.ts";
import { findEdition, GAMES } from "../games/index.ts";
import type { Call } from "./call.ts";
import { orWrongCall, WrongCall } from "./failure.ts";

/** The edition that a call's first operand, GAME, and its --rules name. */
export async function editionFor(call: Call): Promise<Edition> {
  const games = GAMES.map(({ game }) => game);
  if (call.operand === undefined) throw new WrongCall(`Name a game: ${listed(games, "or")}.`);
  return orWrongCall(findEdition(call.operand, call.text("rules")));
}
