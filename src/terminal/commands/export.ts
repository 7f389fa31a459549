import { existsSync } from "node:fs";
import type { Match } from "../../engine/match.ts";
import { line } from "../../engine/passage.ts";
import { isRefusal } from "../../engine/refusal.ts";
import { LONGEST_PLAYER_NAME, writeSave } from "../../engine/save.ts";
import { count } from "../../engine/wording.ts";
import { CATALOG } from "../../games/catalog.ts";
import { belongingsOf, LARGEST_HISTORY, readGames, writeHistory } from "../../history/history-file.ts";
import { allAmong, type Contents } from "../../history/merge.ts";
import { causeOf } from "../../node/errors.ts";
import { complain, show } from "../../node/io/screen.ts";
import type { Call, Command } from "../arguments/call.ts";
import { WrongCall } from "../arguments/wrong-call.ts";
import { readUpTo, writeAtomically } from "../files/disk.ts";
import { filesIn, HISTORY, openOrSkip } from "../files/history.ts";
import { latestFinished } from "../files/results.ts";

type Exported = Pick<Contents, "games" | "wholeHistory">;

/** An earlier export of the same kind may be replaced, as long as that loses no game. */
function mayReplace(path: string, { games, wholeHistory }: Exported): boolean {
  if (!existsSync(path)) return true;
  const bytes = readUpTo(path, LARGEST_HISTORY);
  const old = readGames(bytes, CATALOG);
  if (isRefusal(old)) return bytes.length === 0;
  return old.wholeHistory === wholeHistory && old.faults.length === 0 && allAmong(old.games, games);
}

function write(path: string, text: string, exported: Exported): void {
  try {
    if (!mayReplace(path, exported))
      throw new WrongCall(
        `${path} already exists, and holds something that would be lost. Pick another name.`,
      );
    writeAtomically(path, text);
  } catch (error) {
    throw error instanceof WrongCall ? error : new Error(`Cannot write ${path}: ${causeOf(error)}.`);
  }
}

function lastGame(player: string | undefined): Match {
  const [last] = latestFinished();
  if (!last) throw new Error("There is no finished game to export yet.");
  last.match.marks.player ??= player;
  return last.match;
}

async function exportGames(call: Call): Promise<void> {
  const path = call.operand;
  if (!path) throw call.wrong("Name the file to write.");
  const player = call.text("name")?.trim() || undefined;
  if (player && player.length > LONGEST_PLAYER_NAME)
    throw new WrongCall(`--name takes at most ${LONGEST_PLAYER_NAME} characters.`);
  if (call.has("name")) HISTORY.store.writeName(player ?? "");
  if (call.has("last")) {
    const game = lastGame(HISTORY.name);
    write(path, writeSave(game), { games: [game], wholeHistory: false });
    return show([line(`${path}: your last finished game exported.`)]);
  }
  const games = filesIn("finished", "playing").flatMap((file) => openOrSkip(file.path)?.match ?? []);
  const text = writeHistory(games, belongingsOf(HISTORY));
  write(path, text, { games, wholeHistory: true });
  show([line(`${path}: ${count(games.length, "game")} exported.`)]);
  if (Buffer.byteLength(text) > LARGEST_HISTORY)
    complain("It is over the 20 MB that an import takes. To move this history, copy the data folder.");
}

export const COMMAND: Command = {
  flags: [
    { name: "name", value: "TEXT", summary: "Put your name on the games, now and in later exports." },
    { name: "last", summary: "Write only the last finished game, as a save." },
  ],
  notes: ['"import" and the browser\'s History page read the file.'],
  run: exportGames,
};
