import { isLink } from "../../engine/links.ts";
import { line } from "../../engine/passage.ts";
import { isRefusal, type Refusal, refuse } from "../../engine/refusal.ts";
import { CATALOG } from "../../games/catalog.ts";
import { LARGEST_HISTORY, readGames, tellArrivals, tellFaults } from "../../history/history-file.ts";
import { type Arrival, type Contents, importGames, importRecords } from "../../history/merge.ts";
import type { StoredGame } from "../../history/store.ts";
import { dataFolder } from "../../node/data-folder.ts";
import { causeOf } from "../../node/errors.ts";
import { complain, show } from "../../node/io/screen.ts";
import type { Call, Command } from "../arguments/call.ts";
import { readUpTo } from "../files/disk.ts";
import { filesIn, HISTORY, openOrSkip } from "../files/history.ts";
import { openGame } from "../files/open-game.ts";

function contentsOf(path: string): Contents | Refusal {
  if (isLink(path)) {
    const opened = openGame(path);
    if (isRefusal(opened)) return opened;
    const { match } = opened;
    return match.actions.length > 0
      ? { games: [match], faults: [], wholeHistory: false }
      : refuse("The link holds no moves.");
  }
  try {
    const contents = readGames(readUpTo(path, LARGEST_HISTORY), CATALOG);
    return isRefusal(contents) ? refuse(`Cannot open ${path}. ${contents.refusal}`) : contents;
  } catch (error) {
    return refuse(`Cannot open ${path}: ${causeOf(error)}.`);
  }
}

/** Saves that were copied into the data folder under names of their own. */
function strays(): StoredGame[] {
  return filesIn("finished", "playing")
    .filter(({ name }) => !/-[\da-f]{16}-\d+\.json$/.test(name))
    .flatMap(({ name, path }) => {
      const opened = openOrSkip(path);
      return opened ? { ...opened, key: name } : [];
    });
}

/** False when any of it is left out. */
function importFile(path: string): boolean {
  const contents = contentsOf(path);
  if (isRefusal(contents)) {
    complain(contents.refusal);
    return false;
  }
  const name = isLink(path) ? "The link" : path;
  const arrivals: Arrival[] = [];
  const faults = tellFaults(contents.faults);
  const notes: string[] = [];
  try {
    notes.push(...importRecords(HISTORY, contents));
    for (const arrival of importGames(HISTORY, contents, strays())) arrivals.push(arrival);
  } catch (error) {
    const left = contents.games.length - arrivals.length;
    faults.push(`${left} could not be stored in ${dataFolder()}: ${causeOf(error)}.`);
  }
  show([line(`${name}: ${[tellArrivals(arrivals), ...notes].join(" ")}`)]);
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
