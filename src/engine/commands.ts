import { type Refusal, refuse } from "./refusal.ts";
import { firstWord, lookUp, type Named, tidy } from "./typed-input.ts";

/** A row of a game's command table, which drives parsing, help and completion. */
export interface Command extends Named {
  /** How help writes what follows the name, such as `N`. Absent when nothing may follow. */
  readonly argument?: string;
  readonly summary: string;
}

/** Every game has these, and none is a move. */
export const COMMON_COMMANDS: readonly Command[] = [
  { name: "status", summary: "Show where the game stands." },
  { name: "hint", summary: "Ask the coach. The game is then marked as assisted." },
  { name: "card", summary: "Show the strategy card. That is no hint." },
  { name: "rules", summary: "Explain the rules and the odds." },
  { name: "help", aliases: ["?"], summary: "Show this list." },
  { name: "exit", aliases: ["quit"], summary: "Leave the game." },
];

export function notAMove(command: Command): Refusal {
  return refuse(`"${command.name}" is not a move.`);
}

/**
 * For games whose moves are numbers: gives back the part of a line that should be one. The question's own
 * verb may come first ("plant 500"), and `max` and `all` may be shortened.
 */
export function answerIn(typed: string, verb: string, commands: readonly Command[]): string | Refusal {
  const [word, rest] = firstWord(tidy(typed));
  const answer = word === verb && rest !== "" ? rest : typed;
  if (!/^[a-z?]/.test(tidy(answer))) return answer;
  const command = lookUp(answer.trim(), commands, "a number or a command", '"help" lists the commands.');
  if ("refusal" in command) return command;
  return COMMON_COMMANDS.includes(command) ? notAMove(command) : command.name;
}
