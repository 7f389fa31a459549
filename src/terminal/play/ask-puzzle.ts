import { gradeAnswer, type PuzzleGrade } from "../../coach/answer.ts";
import type { Coach } from "../../engine/coach.ts";
import { DEFAULT_RULES } from "../../engine/edition.ts";
import type { Match } from "../../engine/match.ts";
import { GAP, line } from "../../engine/passage.ts";
import { GameLeft } from "../../engine/port.ts";
import { isRefusal } from "../../engine/refusal.ts";
import { Session } from "../../engine/session.ts";
import { converse, manualOf } from "../../games/conversations.ts";
import type { Input } from "../../node/io/input.ts";
import { show } from "../../node/io/screen.ts";
import { TextPort } from "../../node/io/text-port.ts";
import { JsonPort } from "../io/json-port.ts";

export interface Puzzle {
  readonly title: string;
  readonly source: "mistake" | "daily" | "seed";
  /** Only for a puzzle whose tries are remembered. */
  readonly id?: string;
  /** It is set on one rule of the card. */
  readonly byRule?: boolean;
  readonly position: Match;
  readonly coach: Coach;
}

/** Shows a position, and grades the first answer that the game would accept. Null if the player leaves. */
export async function askPuzzle(
  { title, source, position, coach, byRule }: Puzzle,
  input: Input,
  json: boolean,
): Promise<PuzzleGrade | null> {
  const { edition } = position;
  const port = json ? new JsonPort(position, input) : new TextPort(position, input);
  const conversation = converse(new Session(position), port);
  if (port instanceof JsonPort) port.send({ source });
  port.say([
    line(title, "heading"),
    ...(edition.rules === DEFAULT_RULES ? [] : [line(`${edition.rulesTagline} Type "rules" for the rest.`)]),
    line(
      `Find the best next move. ${edition.voice.answers} Type "help" for commands, or "exit" to leave.`,
      "quiet",
    ),
    GAP,
    ...manualOf(edition).status(position.view),
    GAP,
  ]);
  try {
    for (;;) {
      const move = edition.spell(await conversation.askForMove());
      const graded = gradeAnswer(position, coach, [move], { card: await edition.loadCard?.(), byRule });
      if (isRefusal(graded)) {
        port.refuse(graded.refusal);
        continue;
      }
      const { grade, sentences } = graded;
      const [verdict = "", ...reasons] = sentences;
      if (port instanceof JsonPort) port.send({ grade });
      else show([GAP, line(verdict, grade.solved ? "good" : "bad"), ...reasons.map((text) => line(text))]);
      return grade;
    }
  } catch (error) {
    if (error instanceof GameLeft) return null;
    throw error;
  }
}
