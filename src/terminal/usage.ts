import { GAP, line, type Passage, table } from "../engine/passage.ts";
import { editionsOf, GAMES } from "../games/index.ts";

/** How to run the command again. Someone who came through `npm start` may have no `hindsight` to type. */
export const HINDSIGHT: string = process.argv[1]?.endsWith("start.js") ? "npm start --" : "hindsight";

export interface Flag {
  readonly name: string;
  /** How help writes its value. Absent for a switch. */
  readonly value?: string;
  readonly repeats?: boolean;
  readonly summary: string;
}

/** A command of `hindsight`. This table drives both parsing and help. */
export interface Usage {
  readonly name: string;
  /** In square brackets when it can be left out. */
  readonly operand?: string;
  readonly summary: string;
  readonly flags: readonly Flag[];
}

const RULES: Flag = { name: "rules", value: "NAME", summary: "Use other rules than the standard ones." };
const JSON_LINES: Flag = { name: "json", summary: "Answer each line with one JSON object, for scripts." };
const JSON_REPORT: Flag = { name: "json", summary: "Print one JSON object." };

export const USAGES = [
  {
    name: "play",
    operand: "GAME",
    summary: "Play a game.",
    flags: [
      RULES,
      { name: "seed", value: "TEXT", summary: "Any text. The same seed brings the same luck." },
      { name: "daily", summary: "Play today's challenge." },
      { name: "save", value: "FILE", summary: "Save to a new file after every move." },
      JSON_LINES,
      { name: "games", value: "N", summary: "Play N games in a row, on seeds derived from the first." },
    ],
  },
  {
    name: "resume",
    operand: "[GAME | FILE]",
    summary: "Go on with the latest unfinished game, or a file.",
    flags: [JSON_LINES],
  },
  { name: "replay", operand: "[FILE]", summary: "Show the last game, or a file, move by move.", flags: [] },
  { name: "review", operand: "[FILE]", summary: "Split a result into skill and luck.", flags: [JSON_REPORT] },
  { name: "stats", summary: "Show your results, bests and daily streaks.", flags: [JSON_REPORT] },
  {
    name: "simulate",
    operand: "GAME",
    summary: "Let bots play many games.",
    flags: [
      {
        name: "bot",
        value: "NAME|FILE",
        repeats: true,
        summary: "A built-in bot or a module. Repeat it to compare bots.",
      },
      RULES,
      { name: "games", value: "N", summary: "How many games each bot plays (10,000)." },
      { name: "seed", value: "TEXT", summary: "The first seed, from which the rest derive." },
      { name: "workers", value: "N", summary: "How many threads to use (one for each core)." },
      JSON_REPORT,
      { name: "csv", value: "FILE", summary: "Write a row for each game." },
    ],
  },
  {
    name: "web",
    summary: "Play in the browser.",
    flags: [
      { name: "port", value: "N", summary: "The port on 127.0.0.1 (1968). The browser keeps saves by port." },
      { name: "no-open", summary: "Print the address without opening it." },
    ],
  },
] as const satisfies readonly Usage[];

export type CommandName = (typeof USAGES)[number]["name"];

function gamesTable(): Passage {
  const rows = GAMES.map(({ game, tagline }) => {
    const [, ...others] = editionsOf(game).map(({ rules }) => `--rules ${rules}`);
    return [game, others.length > 0 ? `${tagline} Also ${others.join(", ")}.` : tagline];
  });
  return [GAP, table(["GAME", ""], "ll", rows)];
}

export function helpFor(usage: Usage): Passage {
  const flags = usage.flags.map(({ name, value = "", summary }) => [`--${name} ${value}`.trim(), summary]);
  const call = ["hindsight", usage.name, usage.operand ?? [], flags.length > 0 ? "[options]" : []].flat();
  return [
    line(`Usage: ${call.join(" ")}`, "heading"),
    line(usage.summary),
    ...(flags.length > 0 ? [GAP, table([], "ll", flags)] : []),
    ...(usage.operand === "GAME" ? gamesTable() : []),
  ];
}

export function generalHelp(): Passage {
  const rows = USAGES.map((usage: Usage) => [`${usage.name} ${usage.operand ?? ""}`.trim(), usage.summary]);
  return [
    line("Usage: hindsight [COMMAND] [options]", "heading"),
    line("Three small games of decision and luck. With no command, a terminal gets a menu."),
    GAP,
    table(["COMMAND", ""], "ll", rows),
    ...gamesTable(),
    GAP,
    line('"hindsight COMMAND --help" lists its options, and "hindsight --version" gives the version.'),
    line("HINDSIGHT_HOME moves the data folder, and NO_COLOR turns colour off."),
  ];
}
