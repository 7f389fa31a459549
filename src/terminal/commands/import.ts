import { isLink } from "../../engine/links.ts";
import { line } from "../../engine/passage.ts";
import { isRefusal, type Refusal, refuse } from "../../engine/refusal.ts";
import { CATALOG } from "../../games/catalog.ts";
import { type Contents, LARGEST_HISTORY, readGames } from "../../history/history-file.ts";
import { importContents } from "../../history/import.ts";
import { dataFolder } from "../../node/data-folder.ts";
import { causeOf } from "../../node/errors.ts";
import { complain, show } from "../../node/io/screen.ts";
import type { Call, Command } from "../arguments/call.ts";
import { readUpTo } from "../files/disk.ts";
import { HISTORY, strays } from "../files/history.ts";
import { openGame } from "../files/open-game.ts";
import { allResults } from "../files/results.ts";

function contentsOf(path: string): Contents | Refusal {
  if (isLink(path)) {
    const opened = openGame(path);
    if (isRefusal(opened)) return opened;
    const { match } = opened;
    return match.actions.length > 0 ? { games: [match], faults: [] } : refuse("The link holds no moves.");
  }
  try {
    const contents = readGames(readUpTo(path, LARGEST_HISTORY), CATALOG);
    return isRefusal(contents) ? refuse(`Cannot open ${path}. ${contents.refusal}`) : contents;
  } catch (error) {
    return refuse(`Cannot open ${path}: ${causeOf(error)}.`);
  }
}

/** False when any of it is left out. */
function importFile(path: string): boolean {
  const contents = contentsOf(path);
  if (isRefusal(contents)) {
    complain(contents.refusal);
    return false;
  }
  const name = isLink(path) ? "The link" : path;
  const { changes, faults, unstored, error } = importContents(HISTORY, contents, {
    results: allResults,
    strays: strays(),
  });
  if (error)
    faults.push(`${unstored || "Its records"} could not be stored in ${dataFolder()}: ${causeOf(error)}.`);
  show(changes.map((change, at) => line(at === 0 ? `${name}: ${change}` : change)));
  for (const fault of faults) complain(`${name}: ${fault}`);
  return faults.length === 0;
}

async function importFiles(call: Call): Promise<void> {
  if (call.operands.length === 0) throw call.wrong("Name a save, or a history that was exported.");
  for (const path of call.operands) if (!importFile(path)) process.exitCode = 1;
}

export const COMMAND: Command = {
  flags: [],
  notes: ["No move is overwritten, and a game that is here already is not added again."],
  run: importFiles,
};
