import { dailySeed, localDate } from "../../engine/daily.ts";
import type { Match } from "../../engine/match.ts";
import { GAP } from "../../engine/passage.ts";
import { freshSeed, MOST_GAMES, nthSeed } from "../../engine/seeds.ts";
import { onTerminal, standardInput } from "../../node/io/input.ts";
import { show } from "../../node/io/screen.ts";
import type { Call, Command } from "../arguments/call.ts";
import { editionFor } from "../arguments/edition-for.ts";
import { FORCE, JSON_LINES, RULES } from "../arguments/flags.ts";
import { HINDSIGHT } from "../arguments/usage.ts";
import { WrongCall } from "../arguments/wrong-call.ts";
import { exists } from "../files/history-paths.ts";
import { asPath } from "../io/shell-words.ts";
import { type PlayOptions, playAgain, playSeed } from "../play/play-game.ts";

/** What --save names. A save that is there already is more likely to be resumed than replaced, so nobody is asked. */
async function fileFor(call: Call, fresh: Match): Promise<PlayOptions["file"]> {
  const path = call.text("save");
  if (path === undefined) return undefined;
  if (!exists(path)) return { path, text: null };
  if (!call.has("force"))
    throw new WrongCall(
      `${path} already exists. Go on with ${HINDSIGHT} resume ${asPath(path)} or pick another name, or replace it with --force.`,
    );
  const [{ writeSave }, { writeOutput }] = await Promise.all([
    import("../../engine/save.ts"),
    import("../files/output.ts"),
  ]);
  const text = writeSave(fresh);
  return { path, text: (await writeOutput(call, path, text)) ? text : null };
}

async function play(call: Call): Promise<void> {
  const edition = await editionFor(call);
  call.forbidTogether("seed", "daily", "the daily challenge has its own seed");
  const seed = call.has("daily")
    ? dailySeed(edition, localDate(new Date()))
    : (call.seed ?? freshSeed(Math.random));
  if (call.has("bot") || call.has("run")) return (await import("./watch.ts")).watch(call, edition, seed);
  if (call.has("confine") || call.has("own-folder"))
    throw new WrongCall("Only a bot can be confined: add --bot or --run.");
  call.forbidTogether("save", "games", "a file holds one game");
  const games = call.number("games", 1, MOST_GAMES);
  const file = await fileFor(call, edition.start(seed));
  const json = call.has("json");
  const options: PlayOptions = {
    input: standardInput(onTerminal() && !json),
    json,
    file,
    rulesPath: call.text("rules"),
  };
  for (let index = 0; index < (games ?? 1); index++) {
    if (index > 0 && !json) show([GAP]);
    if (!(await playSeed(edition.start(nthSeed(seed, index)), options))) return;
  }
  if (options.input.interactive && games === undefined) await playAgain(edition, options);
}

export const COMMAND: Command = {
  flags: [
    RULES,
    { name: "seed", value: "TEXT", summary: "Any text. The same seed brings the same luck." },
    { name: "daily", summary: "Play today's challenge." },
    { name: "save", value: "FILE", summary: "Save to a new file after every move." },
    FORCE,
    JSON_LINES,
    { name: "games", value: "N", summary: "Play N games in a row, on seeds derived from the first." },
    { name: "bot", value: "BOT", summary: "Watch a bot play: a built-in one, or a file." },
    { name: "run", value: "COMMAND", summary: "Watch any program play, over JSON lines." },
    { name: "confine", summary: "Run the bot as a league does, confined to its own files." },
    { name: "own-folder", value: "FOLDER", summary: "The same, for a bot that has this folder to itself." },
  ],
  run: play,
};
