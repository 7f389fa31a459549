import { existsSync } from "node:fs";
import type { Edition } from "../../engine/edition.ts";
import { isGameFile } from "../../engine/game-files.ts";
import type { OpenedGame } from "../../node/game-file/open.ts";
import { asFlag, asPath } from "../io/shell-words.ts";
import { WrongCall } from "./wrong-call.ts";

/** Runs and solves a game that the user named, after which its saves can be opened too. */
export async function gameFileFor(path: string): Promise<OpenedGame> {
  if (!isGameFile(path)) throw new WrongCall(`${path} is not a game's file, which ends in .js, .mjs or .ts.`);
  if (!existsSync(path)) throw new WrongCall(`There is no game file ${path}.`);
  const game = (await import("../../node/game-file/open.ts")).openGameFile(path);
  (await import("../../games/catalog.ts")).GAME_FILES.push(game.edition);
  return game;
}

/** What stands for GAME in a command to paste. */
export function gameOperand({ game, gameFile }: Edition): string {
  return gameFile?.path === undefined ? game : asPath(gameFile.path);
}

/** What a command to paste needs, with a space before it, in order to open a save of this game. */
export function gameFlag({ gameFile }: Edition): string {
  return gameFile?.path === undefined ? "" : ` ${asFlag("game", gameFile.path)}`;
}
