import { line } from "../../engine/passage.ts";
import { LONGEST_PLAYER_NAME, writeSave } from "../../engine/save.ts";
import { count, printable } from "../../engine/wording.ts";
import { exportHistory, LARGEST_HISTORY } from "../../history/history-file.ts";
import { complain, show } from "../../node/io/screen.ts";
import type { Call, Command } from "../arguments/call.ts";
import { FORCE } from "../arguments/flags.ts";
import { WrongCall } from "../arguments/wrong-call.ts";
import { filesIn, HISTORY, openOrKeep } from "../files/history.ts";
import { writeOutput } from "../files/output.ts";
import { recording } from "../files/progress.ts";
import { latestFinished } from "../files/results.ts";

interface Exported {
  readonly text: string;
  readonly what: string;
}

function lastGame(name: string | undefined): Exported {
  const [last] = latestFinished();
  if (!last) throw new Error("There is no finished game to export yet.");
  last.match.marks.player ??= name;
  return { text: writeSave(last.match), what: "your last finished game" };
}

function everything(name: string | undefined): Exported {
  const saves = filesIn("finished", "playing").flatMap((file) => openOrKeep(file.path) ?? []);
  const { text, games } = exportHistory(HISTORY, saves, name);
  return { text, what: count(games, "game") };
}

async function exportGames(call: Call): Promise<void> {
  const path = call.operand;
  if (!path) throw call.wrong("Name the file to write.");
  const given = call.text("name")?.trim();
  if (given && given.length > LONGEST_PLAYER_NAME)
    throw new WrongCall(`--name takes at most ${LONGEST_PLAYER_NAME} characters.`);
  const name = (given ?? HISTORY.name) || undefined;
  const { text, what } = call.has("last") ? lastGame(name) : everything(name);
  if (!(await writeOutput(call, path, text))) return;
  if (given !== undefined) recording(() => HISTORY.store.writeName(given));
  show([line(`${path}: ${what} exported${name ? `, as ${printable(name)}` : ""}.`)]);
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
