import { findTopic } from "../../coach/cards.ts";
import { GAP } from "../../engine/passage.ts";
import { orThrow } from "../../engine/refusal.ts";
import { rewind } from "../../engine/replay.ts";
import { practiceWarning } from "../../history/spoiling.ts";
import { askFor, askYesOrNo } from "../../node/io/ask.ts";
import { type Input, onTerminal, standardInput } from "../../node/io/input.ts";
import { show } from "../../node/io/screen.ts";
import type { Call, Command } from "../arguments/call.ts";
import { editionFor } from "../arguments/edition-for.ts";
import { GAME_FILE, JSON_LINES, RULES } from "../arguments/flags.ts";
import { orWrongCall } from "../arguments/wrong-call.ts";
import { HISTORY } from "../files/history.ts";
import { openGame } from "../files/open-game.ts";
import { notePuzzleTry } from "../files/progress.ts";
import { askPuzzle, type Puzzle } from "../play/ask-puzzle.ts";
import { playGame } from "../play/play-game.ts";
import {
  dailyPuzzle,
  practicePuzzles,
  retriesOf,
  seededPuzzle,
  topicPuzzles,
} from "../play/puzzle-sources.ts";

const ANOTHER = { name: "another", aliases: ["yes", "next"] };
const PLAY = { name: "play" };
const DONE = { name: "done", aliases: ["no"] };

async function playFrom({ position }: Puzzle, input: Input): Promise<boolean> {
  const warning = practiceWarning(HISTORY, position);
  const wanted = warning === null || (await askYesOrNo(input, `${warning} Play on?`, false));
  if (!wanted) return wanted !== null;
  const match = rewind(position, position.actions.length);
  match.marks.unaided = undefined;
  const game = HISTORY.tryAgain(match);
  return playGame(game.match, game, { input });
}

/** Asks one puzzle, and on a terminal offers the others in turn. False when the player leaves. */
export async function askPuzzles(
  puzzles: AsyncIterator<Puzzle, unknown> | Iterator<Puzzle, unknown>,
  input: Input,
  json = false,
): Promise<boolean> {
  for (let next = await puzzles.next(); !next.done; ) {
    const puzzle = next.value;
    const grade = await askPuzzle(puzzle, input, json);
    if (grade && puzzle.id !== undefined) notePuzzleTry(puzzle.id, grade.solved);
    if (!grade || !input.interactive) return grade !== null;
    next = await puzzles.next();
    show([GAP]);
    const usual = next.done ? DONE : ANOTHER;
    const text = `${next.done ? "Play" : "Another puzzle, play"} from this position, or done?`;
    const choice = await askFor(input, { text, shown: usual.name, usual }, [...new Set([usual, PLAY, DONE])]);
    if (!choice || choice === DONE) return choice !== null;
    show([GAP]);
    if (choice === PLAY) return playFrom(puzzle, input);
  }
  return true;
}

async function puzzlesFor(call: Call): Promise<Parameters<typeof askPuzzles>[0]> {
  const from = call.text("from");
  if (from !== undefined) {
    if (call.operand !== undefined) throw call.wrong("--from takes no GAME: the save says which it is.");
    return retriesOf(orThrow(openGame(from)).match);
  }
  const lesson = call.text("lesson");
  if (lesson !== undefined) {
    const edition = await editionFor(call);
    return topicPuzzles(orWrongCall(await findTopic(edition, lesson)), edition, call.seed);
  }
  const edition = call.operand === undefined && !call.has("rules") ? undefined : await editionFor(call);
  if (call.has("daily")) return [await dailyPuzzle(edition)].values();
  if (call.seed !== undefined) return [await seededPuzzle(call.seed, edition)].values();
  return practicePuzzles(edition, call.has("rules"));
}

async function run(call: Call): Promise<void> {
  call.forbidTogether("seed", "daily", "the daily puzzle has its own seed");
  call.forbidTogether("lesson", "daily", "the daily puzzle is the same for everyone");
  for (const other of ["seed", "daily", "rules", "lesson"])
    call.forbidTogether("from", other, "the game gives the position");
  const json = call.has("json");
  await askPuzzles(await puzzlesFor(call), standardInput(onTerminal() && !json), json);
}

export const COMMAND: Command = {
  flags: [
    { name: "daily", summary: "Today's puzzle, the same for everyone." },
    { name: "seed", value: "TEXT", summary: "Any text. The same seed brings the same puzzle." },
    {
      name: "lesson",
      value: "RULE",
      summary: "Practise one rule of the card or, without a card, one kind of decision.",
    },
    { name: "from", value: "FILE|LINK", summary: "Try the costliest mistakes of one finished game again." },
    RULES,
    JSON_LINES,
    GAME_FILE,
  ],
  notes: [
    "Unless you choose one, it asks a rule that you broke in your own games, in a new position. One that you miss comes back later.",
  ],
  run,
};
