import { type Edition, editionTitle } from "../../engine/edition.ts";
import type { Match } from "../../engine/match.ts";
import { drawing, GAP, line } from "../../engine/passage.ts";
import { writeSave } from "../../engine/save.ts";
import { causeOf } from "../../node/errors.ts";
import { onTerminal, standardInput } from "../../node/io/input.ts";
import { drained, show, showJson } from "../../node/io/screen.ts";
import { jsonLine } from "../../node/json-line.ts";
import { whyNotConfined } from "../../node/programs/confinement.ts";
import { BotGame } from "../../simulation/bot-game.ts";
import { BotError } from "../../simulation/failure.ts";
import { type BotSource, commandBot, findBot } from "../../simulation/players.ts";
import { jdkOf } from "../../simulation/programs/launch.ts";
import type { Call } from "../arguments/call.ts";
import { gameFlag } from "../arguments/game-file.ts";
import { HINDSIGHT } from "../arguments/usage.ts";
import { orWrongCall, WrongCall } from "../arguments/wrong-call.ts";
import { writeAtomically } from "../files/disk.ts";
import { exists } from "../files/history-paths.ts";
import { asArgument, asPath } from "../io/shell-words.ts";
import { showMoves } from "../play/show-moves.ts";
import { reportFailure, watchCommand } from "../reports/bot-failure.ts";

function botOf(call: Call, edition: Edition): BotSource {
  const flag = call.has("bot") ? "bot" : "run";
  call.forbidTogether("bot", "run", "one bot plays a game");
  call.forbidTogether(flag, "daily", "the daily challenge is for people");
  call.forbidTogether(flag, "games", 'for many games, there is "simulate"');
  const typed = call.text(flag) ?? "";
  const ownFolder = call.text("own-folder");
  if (ownFolder !== undefined && !exists(ownFolder)) throw new WrongCall(`There is no folder ${ownFolder}.`);
  return { ...orWrongCall(flag === "bot" ? findBot(edition, typed) : commandBot(typed)), ownFolder };
}

function save(match: Match, file: string): void {
  try {
    writeAtomically(file, writeSave(match));
  } catch (error) {
    throw new Error(`Cannot save to ${file}: ${causeOf(error)}.`);
  }
}

async function showAsJson(match: Match, nextMove: () => Promise<string>): Promise<void> {
  showJson(jsonLine(match));
  while (match.prompt) {
    showJson(jsonLine(match, match.play(await nextMove()).events));
    await drained();
  }
}

/** `play --bot` and `play --run`: one game of a bot, which never enters the history. */
export async function watch(call: Call, edition: Edition, seed: string): Promise<void> {
  const source = botOf(call, edition);
  const file = call.text("save");
  if (file !== undefined && exists(file) && !call.has("force"))
    throw new WrongCall(`${file} already exists. Pick another name, or replace it with --force.`);
  const confined = call.has("confine") || call.has("own-folder");
  if (confined) orWrongCall(whyNotConfined());
  const again = watchCommand(edition, call.text("rules"), confined);
  const game = await BotGame.of(edition, source, seed, confined);
  async function nextMove(): Promise<string> {
    const move = await game.move();
    if (file !== undefined) save(game.match, file);
    return move;
  }
  try {
    if (call.has("json")) {
      await showAsJson(edition.start(seed), nextMove);
      return await game.finish();
    }
    const jdk = await jdkOf([source]);
    show([
      line(
        `${editionTitle(edition)}, seed ${asArgument(seed)}, played by ${source.name}${jdk ? ` on ${jdk}` : ""}`,
        "heading",
      ),
      GAP,
    ]);
    await showMoves(edition.start(seed), nextMove, onTerminal() ? standardInput() : null, "Watch");
    if (!game.match.outcome) return;
    await game.finish();
    const next =
      file === undefined
        ? `To keep it for a review: ${again(source, seed)} --save FILE`
        : `For skill and luck: ${HINDSIGHT} review ${asPath(file)}${gameFlag(edition)}`;
    show([GAP, drawing([next])]);
  } catch (error) {
    if (!(error instanceof BotError)) throw error;
    reportFailure(error, file === undefined ? again : undefined);
  } finally {
    await game.close();
  }
}
