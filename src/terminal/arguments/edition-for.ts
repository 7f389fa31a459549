import { existsSync } from "node:fs";
import type { Edition } from "../../engine/edition.ts";
import { isGameFile } from "../../engine/game-files.ts";
import { isRefusal } from "../../engine/refusal.ts";
import { tidy } from "../../engine/typed-input.ts";
import { listed } from "../../engine/wording.ts";
import { findEdition, GAMES } from "../../games/index.ts";
import type { Call } from "./call.ts";
import { gameFileFor } from "./game-file.ts";
import { orWrongCall, WrongCall } from "./wrong-call.ts";

const LOOKS_LIKE_A_PATH = /[./\\]/;

/** The edition that a call's first operand, GAME, and its --rules name. */
export async function editionFor(call: Call): Promise<Edition> {
  const games = GAMES.map(({ game }) => game);
  if (call.operand === undefined)
    throw new WrongCall(`Name a game: ${listed(games, "or")}. Or give the path of a game's file.`);
  if (isGameFile(call.operand)) {
    if (call.has("rules"))
      throw new WrongCall("--rules is for the built-in games. A game in a file has its rules in that file.");
    return (await gameFileFor(call.operand)).edition;
  }
  const standard = orWrongCall(findEdition(call.operand));
  const rules = call.text("rules");
  if (rules === undefined) return standard;
  const preset = findEdition(standard.game, rules);
  // A preset's full name means the preset; a file called the same is "./grid".
  if (!isRefusal(preset) && (preset.rules === tidy(rules) || !existsSync(rules))) return preset;
  if (isRefusal(preset) && !LOOKS_LIKE_A_PATH.test(rules) && !existsSync(rules))
    throw new WrongCall(`${preset.refusal} Or name a rules file.`);
  return (await import("../files/open-rules.ts")).openRules(rules, standard.game);
}
