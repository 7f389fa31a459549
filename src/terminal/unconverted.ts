// Flags of the commands whose files do not export their own `COMMAND` yet.
import type { Command } from "./call.ts";
import { JSON_LINES, JSON_REPORT, RULES } from "./flags.ts";

const FLAGS: Readonly<Record<string, Command["flags"]>> = {
  play: [
    RULES,
    { name: "seed", value: "TEXT", summary: "Any text. The same seed brings the same luck." },
    { name: "daily", summary: "Play today's challenge." },
    { name: "save", value: "FILE", summary: "Save to a new file after every move." },
    JSON_LINES,
    { name: "games", value: "N", summary: "Play N games in a row, on seeds derived from the first." },
  ],
  resume: [JSON_LINES],
  stats: [JSON_REPORT],
};

export function unconverted(name: string, file: Record<string, unknown>): { COMMAND: Command } {
  return { COMMAND: (file.COMMAND ?? { flags: FLAGS[name], run: file[name] }) as Command };
}
