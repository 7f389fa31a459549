import { cardOf, findRule, titleOf } from "../../coach/cards.ts";
import { coachFor } from "../../coach/coaches.ts";
import { puzzlesOn } from "../../coach/puzzles.ts";
import { POSITIONS_A_LESSON, type ShortGame, shortGameOn, tellShortGame } from "../../coach/short-game.ts";
import type { Card, CardRule } from "../../engine/card.ts";
import { type Edition, editionTitle } from "../../engine/edition.ts";
import { drawing, GAP, line } from "../../engine/passage.ts";
import { orThrow } from "../../engine/refusal.ts";
import { freshSeed } from "../../engine/seeds.ts";
import { Session } from "../../engine/session.ts";
import { converse } from "../../games/conversations.ts";
import { askFor } from "../../node/io/ask.ts";
import { type Input, standardInput } from "../../node/io/input.ts";
import { show } from "../../node/io/screen.ts";
import { TextPort } from "../../node/io/text-port.ts";
import { readTable } from "../../node/tables.ts";
import type { Call, Command } from "../arguments/call.ts";
import { editionFor } from "../arguments/edition-for.ts";
import { BUILT_IN_RULES } from "../arguments/flags.ts";
import { orWrongCall } from "../arguments/wrong-call.ts";
import { askPuzzle } from "../play/ask-puzzle.ts";
import { onCard } from "../play/card-command.ts";

const GO = { name: "yes" };
const SKIP = { name: "skip", aliases: ["no"] };

/** Null when the player leaves. */
async function wants(input: Input, text: string): Promise<boolean | null> {
  show([GAP]);
  const answer = await askFor(input, { text, shown: "Y/skip", usual: GO }, [GO, SKIP]);
  show([GAP]);
  return answer && answer === GO;
}

/** False when the player leaves before it is over. */
async function playShort({ match, isOver }: ShortGame, input: Input): Promise<boolean> {
  const untilOver: Input = {
    interactive: input.interactive,
    read: async (prompt, complete) => (isOver() ? null : input.read(prompt, complete)),
    release: () => input.release(),
  };
  await converse(new Session(match), new TextPort(match, untilOver)).hold();
  return isOver();
}

/** The reason, a few positions and a short game. False when the player leaves. */
async function teach(
  rule: CardRule,
  card: Card,
  edition: Edition,
  seed: string,
  input: Input,
): Promise<boolean> {
  const place = `rule ${card.rules.indexOf(rule) + 1} of ${card.rules.length}`;
  const reminder = line(rule.text, "good");
  show([
    line(`${editionTitle(edition)}, ${place}: ${titleOf(rule)}`, "heading"),
    reminder,
    line(rule.reason),
  ]);
  const coach = orThrow(await coachFor(edition, readTable));
  const positions = await puzzlesOn(rule.id, edition, seed, coach, POSITIONS_A_LESSON);
  for (const [index, position] of positions.entries()) {
    const wanted = await wants(input, `Try it in ${index === 0 ? "a" : "another"} position?`);
    if (wanted === null) return false;
    if (!wanted) break;
    const title = `Position ${index + 1} of ${positions.length}${index > 0 ? `. ${rule.text}` : ""}`;
    if (!(await askPuzzle({ title, source: "seed", byRule: true, position, coach }, input, false)))
      return false;
  }
  const wanted = await wants(input, "Try it in a short game?");
  if (!wanted) return wanted !== null;
  const game = shortGameOn(rule, card, edition, seed);
  show([line(`${game.task} Type "card" for all the rules. The one to keep in mind:`), reminder, GAP]);
  if (!(await playShort(game, input))) return false;
  show([GAP, ...tellShortGame(game.match, game.from, rule.id, card, coach).map((text) => line(text))]);
  return true;
}

/** Takes a card rule by rule, from its first or the one that is named. False when the player leaves. */
export async function learn(edition: Edition, input: Input, from?: string, seed?: string): Promise<boolean> {
  const card = orThrow(await cardOf(edition));
  const first = from === undefined ? 0 : card.rules.indexOf(orWrongCall(findRule(card, from)));
  if (first === 0) show([...edition.voice.primer.map((sentence) => line(sentence)), GAP]);
  for (const rule of card.rules.slice(first)) {
    if (!(await teach(rule, card, edition, seed ?? freshSeed(Math.random), input))) {
      show([drawing([`To go on from this rule: ${onCard("learn", edition, rule.id)}`])]);
      return false;
    }
    show([GAP]);
  }
  show([drawing([`That was the last rule. For the whole card: ${onCard("card", edition)}`])]);
  return true;
}

async function run(call: Call): Promise<void> {
  await learn(await editionFor(call), standardInput(), call.text("lesson"), call.seed);
}

export const COMMAND: Command = {
  flags: [
    BUILT_IN_RULES,
    { name: "lesson", value: "RULE", summary: "Begin at this rule: its number on the card, or its id." },
    { name: "seed", value: "TEXT", summary: "Any text. The same seed brings the same positions." },
  ],
  notes: [
    "Each rule comes with its reason, a few positions that turn on it, and a short game, which is not saved.",
  ],
  run,
};
