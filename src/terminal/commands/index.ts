import type { Named } from "../../engine/typed-input.ts";
import type { Command } from "../arguments/call.ts";
import type { Synopsis } from "../arguments/usage.ts";
import { COMMAND as PLAY } from "./play.ts";

/** But for `play`, a command's code is loaded when it is called, to keep every start quick. */
export interface ListedCommand extends Synopsis, Named {
  load(): Promise<{ COMMAND: Command }>;
}

/** In the order of the help. A summary has room for 49 characters. */
export const COMMANDS: readonly ListedCommand[] = [
  {
    name: "play",
    operands: "GAME",
    summary: "Play a game.",
    load: async () => ({ COMMAND: PLAY }),
  },
  {
    name: "resume",
    operands: "[GAME|FILE|LINK]",
    summary: "Go on with the latest unfinished game, or a file.",
    load: () => import("./resume.ts"),
  },
  {
    name: "review",
    operands: "[FILE|LINK]",
    summary: "Split a result into skill and luck.",
    load: () => import("./review.ts"),
  },
  {
    name: "replay",
    operands: "[FILE|LINK]",
    summary: "Show the last game, or a file, move by move.",
    load: () => import("./replay.ts"),
  },
  {
    name: "puzzle",
    operands: "[GAME]",
    summary: "Find the best move in one position.",
    load: () => import("./puzzle.ts"),
  },
  {
    name: "card",
    operands: "GAME",
    summary: "Print a game's strategy card.",
    load: () => import("./card.ts"),
  },
  {
    name: "learn",
    operands: "GAME",
    summary: "Learn the card, one rule at a time.",
    load: () => import("./learn.ts"),
  },
  {
    name: "stats",
    summary: "Show your results, bests and daily streaks.",
    load: () => import("./stats.ts"),
  },
  {
    name: "import",
    operands: "FILE...",
    summary: "Add saves, or a whole history, to the history.",
    load: () => import("./import.ts"),
  },
  {
    name: "export",
    operands: "FILE",
    summary: "Write the whole history to one file.",
    load: () => import("./export.ts"),
  },
  { name: "web", operands: "[FILE]", summary: "Play in the browser.", load: () => import("./web.ts") },
  {
    name: "rules",
    operands: "GAME",
    summary: "Print a set of rules, as a file to edit.",
    load: () => import("./rules.ts"),
  },
  {
    name: "solve",
    operands: "FILE",
    summary: "Find best play in a game of your own.",
    load: () => import("./solve.ts"),
  },
  {
    name: "compare",
    operands: "FILE|FOLDER|LINK...",
    summary: "Set people's games side by side.",
    load: () => import("./compare.ts"),
  },
  {
    name: "simulate",
    operands: "GAME",
    summary: "Let bots play many games.",
    load: () => import("./simulate.ts"),
  },
  {
    name: "league",
    operands: "GAME [ENTRY...]",
    summary: "Rank bots on the same seeds.",
    load: () => import("./league.ts"),
  },
  {
    name: "check",
    operands: "hammurabi PATH...",
    summary: "Check your own Hammurabi, or mark a class.",
    load: () => import("./check.ts"),
  },
];
