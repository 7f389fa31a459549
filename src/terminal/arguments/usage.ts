export const THROUGH_NPM: boolean = process.argv[1]?.endsWith("start.js") ?? false;

/** On Windows, a plain `npm` in PowerShell may lose the `--`. This form works in every shell there. */
const NPM_START = `${process.platform === "win32" ? "npm.cmd" : "npm"} start --`;

/** How to run the command again. Someone who came through `npm start` may have no `hindsight` to type. */
export const HINDSIGHT: string = THROUGH_NPM ? NPM_START : "hindsight";

export interface Flag {
  readonly name: string;
  /** How help writes its value. Absent for a switch. */
  readonly value?: string;
  /** The value that it has when it is given alone. Without this, a value is needed. */
  readonly alone?: string;
  /** It may be given more than once. */
  readonly repeats?: boolean;
  /** Plain words after its value are more values, as when a shell expands `--bot bots/*.js`. */
  readonly gathers?: boolean;
  readonly summary: string;
}

/** What the general help says of a command. */
export interface Synopsis {
  readonly name: string;
  /** In square brackets when they can be left out. With "..." any number are taken, and otherwise one. */
  readonly operands?: string;
  readonly summary: string;
}

/** All that is known of how to call a command. It drives both parsing and help. */
export interface Usage extends Synopsis {
  readonly flags: readonly Flag[];
  readonly notes?: readonly string[];
}
