import { existsSync } from "node:fs";
import { basename } from "node:path";
import { isGameFile } from "../../engine/game-files.ts";
import { isLink, readLink } from "../../engine/links.ts";
import { line } from "../../engine/passage.ts";
import { isRefusal, orThrow } from "../../engine/refusal.ts";
import { findEdition } from "../../games/index.ts";
import { adopt, finishStoredCopy } from "../../history/merge.ts";
import { onTerminal, standardInput } from "../../node/io/input.ts";
import { complain, show } from "../../node/io/screen.ts";
import type { Call, Command } from "../arguments/call.ts";
import { GAME_FILE, JSON_LINES } from "../arguments/flags.ts";
import { gameFileFor } from "../arguments/game-file.ts";
import { HINDSIGHT } from "../arguments/usage.ts";
import { HISTORY, inHistory, noteUnopened } from "../files/history.ts";
import { type Given, type Opened, openGame } from "../files/open-game.ts";
import { unfinishedGames } from "../files/results.ts";
import { type PlayOptions, playAgain, playGame, playSeed } from "../play/play-game.ts";

function latest(game?: string): Opened {
  const [opened] = unfinishedGames(game);
  if (game === undefined) noteUnopened("playing", opened);
  if (opened) return opened;
  throw new Error(
    `There is no unfinished game${game ? ` of ${game}` : ""}. Start one with "${HINDSIGHT} play ${game ?? "GAME"}".`,
  );
}

/** A game's full name means the game; a file called the same is "./scrap". */
async function find(operand: string | undefined): Promise<Given> {
  if (operand === undefined) return latest();
  if (isGameFile(operand) && !isLink(operand)) return latest((await gameFileFor(operand)).edition.game);
  const edition = findEdition(operand);
  const isGame = !isRefusal(edition) && (edition.game === operand || !existsSync(operand));
  return isGame ? latest(edition.game) : orThrow(openGame(operand));
}

/** Goes on with a game of the history, a file or a link. False when the player leaves. */
export function resumeGame(opened: Given, options: PlayOptions): Promise<boolean> {
  const { match } = opened;
  const file = opened.path === undefined ? undefined : opened;
  if (file && inHistory(file.path))
    return playGame(match, HISTORY.resume({ ...file, key: basename(file.path) }), options);
  if (!file && match.actions.length === 0) return playSeed(match, options);
  if (match.outcome && options.input.interactive && finishStoredCopy(HISTORY, match))
    show([line("Your history had this game unfinished, and now has its end.", "quiet")]);
  if (match.outcome || !options.input.interactive) return playGame(match, false, { ...options, file });
  const game = adopt(HISTORY, match);
  if (game.match.actions.length > match.actions.length)
    show([line("Your history has more moves of this game, so it goes on from there.", "quiet")]);
  return playGame(game.match, game, { ...options, file });
}

/** The address of a game in play names a try in that browser's history, and holds none of its moves. */
function isAddressOfTry(operand = ""): boolean {
  const link = readLink(operand);
  return !isRefusal(link) && link.page === "play" && link.fields.has("try");
}

async function resume(call: Call): Promise<void> {
  const opened = await find(call.operand);
  const json = call.has("json");
  const input = standardInput(onTerminal() && !json);
  if (isAddressOfTry(call.operand))
    complain(
      "This link holds only the seed. To bring your moves, export the game from the browser's History page.",
    );
  const stayed = await resumeGame(opened, { input, json, source: call.operand });
  if (stayed && input.interactive) await playAgain(opened.match.edition, { input });
}

export const COMMAND: Command = {
  flags: [JSON_LINES, GAME_FILE],
  notes: ["Put a link from the browser in quotes. A link to a seed starts that seed."],
  run: resume,
};
