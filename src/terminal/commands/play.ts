import { lstatSync } from "node:fs";
import { localDate, startDaily } from "../../engine/daily.ts";
import type { Edition } from "../../engine/edition.ts";
import type { Match } from "../../engine/match.ts";
import { GAP } from "../../engine/passage.ts";
import { freshSeed, MOST_GAMES, nthSeed } from "../../engine/seeds.ts";
import { listed } from "../../engine/wording.ts";
import { findEdition, GAMES } from "../../games/index.ts";
import type { Call } from "../call.ts";
import { orWrongCall, WrongCall } from "../failure.ts";
import { isTaken, triesAt } from "../files/places.ts";
import { askYesOrNo } from "../io/ask.ts";
import { type Input, onTerminal, standardInput } from "../io/input.ts";
import { show } from "../io/screen.ts";
import { asArgument, type Sitting, sit } from "../sitting.ts";
import { HINDSIGHT } from "../usage.ts";

/** The edition that a call's GAME and --rules name. */
export function editionFor(call: Call): Edition {
  if (call.operand === undefined)
    throw new WrongCall(
      `Name a game: ${listed(
        GAMES.map(({ game }) => game),
        "or",
      )}.`,
    );
  return orWrongCall(findEdition(call.operand, call.text("rules")));
}

function exists(path: string): boolean {
  try {
    return lstatSync(path) !== undefined;
  } catch {
    // If the path cannot be written either, the first save will say why.
    return false;
  }
}

/** Plays a game from its start. An unfinished first try at a daily challenge is taken up instead. */
export async function begin(match: Match, sitting: Sitting): Promise<boolean> {
  const { daily } = match.marks;
  const firstTry = sitting.history || daily ? triesAt(match)(1) : null;
  if (firstTry && isTaken(firstTry)) {
    match.marks.practice = true;
    if (daily && sitting.history && exists(firstTry.playing)) {
      const from = (await import("../files/history.ts")).openOrSkip(firstTry.playing);
      if (from?.match.marks.daily === daily && !from.match.outcome)
        return sit(from.match, { ...sitting, from });
    }
  }
  return sit(match, sitting);
}

/** Offers new games until the player has had enough. False when they leave, rather than say no. */
export async function playAgain(edition: Edition, input: Input): Promise<boolean> {
  for (;;) {
    const again = await askYesOrNo(input, "Play again?", false);
    if (!again) return again !== null;
    show([GAP]);
    if (!(await begin(edition.start(freshSeed(Math.random)), { input, history: true }))) return false;
  }
}

export async function play(call: Call): Promise<void> {
  const edition = editionFor(call);
  call.forbidTogether("seed", "daily", "the daily challenge has its own seed");
  call.forbidTogether("save", "games", "a file holds one game");
  const games = call.number("games", 1, MOST_GAMES);
  const file = call.text("save");
  if (file !== undefined && exists(file)) {
    throw new WrongCall(
      `${file} already exists. Go on with "${HINDSIGHT} resume ${asArgument(file)}", or pick another name.`,
    );
  }
  const json = call.has("json");
  const input = standardInput(onTerminal() && !json);
  const first = call.has("daily")
    ? startDaily(edition, localDate(new Date()))
    : edition.start(call.text("seed") ?? freshSeed(Math.random));
  for (let index = 0; index < (games ?? 1); index++) {
    if (index > 0 && !json) show([GAP]);
    const match = index === 0 ? first : edition.start(nthSeed(first.seed, index));
    if (!(await begin(match, { input, json, file, history: input.interactive }))) return;
  }
  if (input.interactive && games === undefined) await playAgain(edition, input);
}
