import { GAP, line, type Passage, table } from "./passage.ts";
import { type Refusal, refuse } from "./refusal.ts";
import { candidates, firstWord, lookUp, type Named, tidy } from "./typed-input.ts";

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

export function helpText(answers: string, commands: readonly Command[]): Passage {
  const usage = ({ name, aliases = [], argument }: Command): string =>
    [[name, ...aliases].join(", "), argument ?? ""].join(" ").trim();
  const rows = commands.map((command) => [usage(command), command.summary]);
  return [
    line(answers),
    GAP,
    table([], "ll", rows),
    GAP,
    line("The first letters of a command or name will do."),
  ];
}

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

/** Whole lines that begin with what was typed so far. `namesFor` lists what may follow a command. */
export function completions(
  typed: string,
  commands: readonly Command[],
  namesFor: (command: Command) => readonly string[],
): string[] {
  const [, head = "", word = "", rest] = /^(\s*(\S*)\s*)(.*)$/s.exec(typed) ?? [];
  if (!/\S\s/.test(head)) {
    const names = commands.flatMap(({ name, aliases = [], argument }) =>
      [name, ...aliases].map((spelling) => (argument ? `${spelling} ` : spelling)),
    );
    return names.filter((name) => name.startsWith(tidy(word)));
  }
  const [command, rival] = candidates(word, commands);
  if (!command || rival) return [];
  return namesFor(command)
    .map(tidy)
    .filter((name) => name.startsWith(tidy(rest ?? "")))
    .map((name) => head.toLowerCase() + name);
}
