// What a typed game offers about its commands. The browser has no use for it.
import type { Command } from "./commands.ts";
import { GAP, line, type Passage, table } from "./passage.ts";
import { candidates, tidy } from "./typed-input.ts";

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
