import { existsSync } from "node:fs";
import { isRefusal, orThrow } from "../../engine/refusal.ts";
import { findEdition } from "../../games/index.ts";
import type { Call } from "../call.ts";
import { unfinishedGames } from "../files/history.ts";
import { type Opened, openSave } from "../files/open-save.ts";
import { onTerminal, standardInput } from "../io/input.ts";
import { sit } from "../sitting.ts";
import { HINDSIGHT } from "../usage.ts";
import { playAgain } from "./play.ts";

function latest(game?: string): Opened {
  const [opened] = unfinishedGames(game);
  if (opened) return opened;
  throw new Error(
    `There is no unfinished game${game ? ` of ${game}` : ""}. Start one with "${HINDSIGHT} play ${game ?? "GAME"}".`,
  );
}

/** A game's full name means the game; a file called the same is "./scrap". */
function find(operand: string | undefined): Opened {
  if (operand === undefined) return latest();
  const edition = findEdition(operand);
  const isGame = !isRefusal(edition) && (edition.game === operand || !existsSync(operand));
  return isGame ? latest(edition.game) : orThrow(openSave(operand));
}

export async function resume(call: Call): Promise<void> {
  const from = find(call.operand);
  const json = call.has("json");
  const input = standardInput(onTerminal() && !json);
  const stayed = await sit(from.match, { input, json, from, history: input.interactive });
  if (stayed && input.interactive) await playAgain(from.match.edition, input);
}
