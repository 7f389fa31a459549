// The flags that several commands share.
import type { Flag } from "./usage.ts";

export const RULES: Flag = {
  name: "rules",
  value: "NAME|FILE",
  summary: "Other rules than the standard ones: built in, or a rules file.",
};
export const JSON_LINES: Flag = {
  name: "json",
  summary: "Answer each line with one JSON object, for scripts.",
};
export const JSON_REPORT: Flag = { name: "json", summary: "Print one JSON object." };
export const FORCE: Flag = { name: "force", summary: "Replace a file that exists, without asking." };

export const BUILT_IN_RULES: Flag = {
  name: "rules",
  value: "NAME",
  summary: "Another built-in set of rules.",
};

/** hindsight.ts opens these before the command runs. */
export const GAME_FILE: Flag = {
  name: "game",
  value: "FILE",
  repeats: true,
  summary: "For saves of a game of your own: that game's file.",
};
