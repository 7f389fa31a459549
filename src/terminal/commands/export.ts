import type { Match } from "../../engine/match.ts";
import { line } from "../../engine/passage.ts";
import { LONGEST_PLAYER_NAME, writeSave } from "../../engine/save.ts";
import { count } from "../../engine/wording.ts";
import { belongingsOf, LARGEST_HISTORY, writeHistory } from "../../history/history-file.ts";
import { complain, show } from "../../node/io/screen.ts";
import type { Call, Command } from "../arguments/call.ts";
import { FORCE } from "../arguments/flags.ts";
import { WrongCall } from "../arguments/wrong-call.ts";
import { filesIn, HISTORY, openOrSkip } from "../files/history.ts";
import { writeOutput } from "../files/output.ts";
import { latestFinished } from "../files/results.ts";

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
    if (!(await writeOutput(call, path, writeSave(game)))) return;
    return show([line(`${path}: your last finished game exported.`)]);
  }
  const games = filesIn("finished", "playing").flatMap((file) => openOrSkip(file.path)?.match ?? []);
  const text = writeHistory(games, belongingsOf(HISTORY));
  if (!(await writeOutput(call, path, text))) return;
  show([line(`${path}: ${count(games.length, "game")} exported.`)]);
  if (Buffer.byteLength(text) > LARGEST_HISTORY)
    complain("It is over the 20 MB that an import takes. To move this history, copy the data folder.");
}

export const COMMAND: Command = {
  flags: [
    { name: "name", value: "TEXT", summary: "Put your name on the games, now and in later exports." },
    { name: "last", summary: "Write only the last finished game, as a save." },
    FORCE,
  ],
  notes: ['"import" and the browser\'s History page read the file.'],
  run: exportGames,
};
