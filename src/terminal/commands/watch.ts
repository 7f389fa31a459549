import { lstatSync } from "node:fs";
import { type Edition, editionTitle } from "../../engine/edition.ts";
import { drawing, GAP, line } from "../../engine/passage.ts";
import { writeSave } from "../../engine/save.ts";
import { causeOf } from "../../node/errors.ts";
import { onTerminal, standardInput } from "../../node/io/input.ts";
import { drained, show, showJson } from "../../node/io/screen.ts";
import { jsonLine } from "../../node/json-line.ts";
import { BotError } from "../../simulation/failure.ts";
import { type BotGame, startBotGame } from "../../simulation/one-game.ts";
import { commandBot, findBot } from "../../simulation/players.ts";
import { reportFailure, watchCommand } from "../bot-failure.ts";
import type { Call } from "../call.ts";
import { orWrongCall, WrongCall } from "../failure.ts";
import { holdsAFile } from "../files/csv.ts";
import { writeWhole } from "../files/disk.ts";
import { asArgument } from "../shell-words.ts";
import { showMoves } from "../show-moves.ts";
import { HINDSIGHT } from "../usage.ts";

async function showAsText({ match, move }: BotGame, name: string): Promise<void> {
  const { edition, seed } = match;
  show([line(`${editionTitle(edition)}, seed ${asArgument(seed)}, played by ${name}`, "heading"), GAP]);
  await showMoves(edition.start(seed), move, onTerminal() ? standardInput() : null, "Watch");
}

async function showAsJson({ match, move }: BotGame): Promise<void> {
  const shown = match.edition.start(match.seed);
  showJson(jsonLine(shown));
  while (shown.prompt) {
    showJson(jsonLine(shown, shown.play(await move()).events));
    await drained();
  }
}

function save({ match }: BotGame, file: string): void {
  try {
    writeWhole(file, writeSave(match));
  } catch (error) {
    throw new Error(`Cannot save to ${file}: ${causeOf(error)}.`);
  }
}

/** `play --bot` and `play --run`: one game of a bot, which never enters the history. */
export async function watch(call: Call, edition: Edition, seed: string): Promise<void> {
  const flag = call.has("bot") ? "bot" : "run";
  call.forbidTogether("bot", "run", "one bot plays a game");
  call.forbidTogether(flag, "daily", "the daily challenge is for people");
  call.forbidTogether(flag, "games", 'for many games, there is "simulate"');
  const typed = call.text(flag) ?? "";
  const source = orWrongCall(flag === "bot" ? findBot(edition, typed) : commandBot(typed));
  const file = call.text("save");
  if (file !== undefined && (holdsAFile(file) || lstatSync(file, { throwIfNoEntry: false })))
    throw new WrongCall(`${file} already exists. Pick another name.`);
  const again = watchCommand(edition, call.text("rules"));
  let game: BotGame | undefined;
  try {
    game = await startBotGame(edition, source, seed);
    const started = game;
    const saving: BotGame = {
      ...game,
      async move() {
        const move = await started.move();
        if (file !== undefined) save(started, file);
        return move;
      },
    };
    if (call.has("json")) return await showAsJson(saving);
    await showAsText(saving, source.name);
    if (!game.match.outcome) return;
    const review =
      file === undefined
        ? `To keep it for a review: ${again(source, seed)} --save FILE`
        : `For skill and luck: ${HINDSIGHT} review ${asArgument(file)}`;
    show([GAP, drawing([review])]);
  } catch (error) {
    if (!(error instanceof BotError)) throw error;
    if (game && file !== undefined && error.seed !== null) save(game, file);
    reportFailure(error, file === undefined ? again : undefined);
  } finally {
    await game?.close();
  }
}
