import { parseArgs } from "node:util";
import { readNumber } from "../../engine/numbers.ts";
import { isRefusal } from "../../engine/refusal.ts";
import { typedSeed } from "../../engine/seeds.ts";
import { didYouMean } from "../../engine/typed-input.ts";
import { grouped, quoted } from "../../engine/wording.ts";
import { type Flag, HINDSIGHT, THROUGH_NPM, type Usage } from "./usage.ts";
import { WrongCall } from "./wrong-call.ts";

/** What each file in `commands` exports as `COMMAND`. Its row in `commands/index.ts` gives its name and operands. */
export interface Command {
  readonly flags: readonly Flag[];
  /** Paragraphs for its help, after the flags. */
  readonly notes?: readonly string[];
  run(call: Call): Promise<void>;
}

const PASSING_FLAGS = 'Options go after "npm start --", which in PowerShell is "npm.cmd start --".';

/** Without a `--` before them, npm takes options for its own, and tells of them only in the environment. */
function refuseFlagsKeptByNpm(flags: readonly Flag[], words: readonly string[]): void {
  // An option that came through shows that the `--` did, so the setting is the user's own for npm.
  if (words.some((word) => word.startsWith("--"))) return;
  const setting = (name: string): string => `npm_config_${name.replace(/^no-/, "").replaceAll("-", "_")}`;
  const kept = flags.find(({ name }) => process.env[setting(name)] !== undefined);
  if (kept) throw new WrongCall(`npm kept --${kept.name} for itself. ${PASSING_FLAGS}`);
}

type Token = NonNullable<ReturnType<typeof parseArgs>["tokens"]>[number];

/** Not strict, since that would refuse `--seed -5`, and complain in Node's words. */
function tokensOf({ flags }: Usage, args: readonly string[]): Token[] {
  const valued = flags.filter(({ value, alone }) => value && alone === undefined);
  const options = Object.fromEntries(valued.map(({ name }) => [name, { type: "string" } as const]));
  return parseArgs({ args: [...args], options, strict: false, tokens: true }).tokens;
}

/** A command line, checked against its command's usage. */
export class Call {
  /** The words that are not flags or their values, in order. */
  readonly operands: string[] = [];
  private readonly usage: Usage;
  private readonly given: { flag: string; value: string }[] = [];

  constructor(usage: Usage, words: readonly string[]) {
    this.usage = usage;
    if (THROUGH_NPM) refuseFlagsKeptByNpm(usage.flags, words);
    let open: Flag | undefined;
    for (const token of tokensOf(usage, words)) {
      if (token.kind === "option-terminator") open = undefined;
      else if (token.kind === "option") open = this.takeFlag(token, words[token.index] ?? "");
      else if (open?.gathers && this.operand !== undefined)
        this.given.push({ flag: open.name, value: token.value });
      else if (open?.alone !== undefined) {
        this.given.splice(-1, 1, { flag: open.name, value: token.value });
        open = undefined;
      } else this.takeOperand(token.value);
    }
  }

  /** The first operand. */
  get operand(): string | undefined {
    return this.operands[0];
  }

  /** `--seed`, as the browser would read the same typed text. */
  get seed(): string | undefined {
    const typed = this.text("seed");
    return typed === undefined ? undefined : typedSeed(typed);
  }

  has(name: string): boolean {
    return this.given.some(({ flag }) => flag === name);
  }

  all(name: string): string[] {
    return this.inOrder(name).map(({ value }) => value);
  }

  /** The values of several flags, in the order in which they were typed. */
  inOrder(...names: string[]): { flag: string; value: string }[] {
    return this.given.filter(({ flag }) => names.includes(flag));
  }

  text(name: string): string | undefined {
    return this.all(name)[0];
  }

  number(name: string, least: number, most: number): number | undefined {
    const text = this.text(name);
    if (text === undefined) return undefined;
    const number = readNumber(text);
    if (!isRefusal(number) && number >= least && number <= most) return number;
    throw new WrongCall(
      `--${name} takes a whole number from ${least} to ${grouped(most)}, not ${quoted(text)}.`,
    );
  }

  forbidTogether(one: string, other: string, reason: string): void {
    if (this.has(one) && this.has(other))
      throw new WrongCall(`--${one} cannot go with --${other}: ${reason}.`);
  }

  private takeOperand(word: string): void {
    const { operands } = this.usage;
    const most = operands === undefined ? 0 : operands.includes("...") ? Infinity : 1;
    // npm leaves no trace of a --save that it kept, but for the file's name.
    if (this.operands.length === most)
      throw this.wrong(`${quoted(word)} is one word too many.${THROUGH_NPM ? ` ${PASSING_FLAGS}` : ""}`);
    this.operands.push(word);
  }

  /** Gives the flag back if plain words after it can be its values. */
  private takeFlag({ name, value, inlineValue }: Token & { kind: "option" }, word: string): Flag | undefined {
    const { flags } = this.usage;
    const flag = flags.find((known) => known.name === name);
    if (!flag) {
      const names = flags.map((known) => ({ name: `--${known.name}` }));
      throw this.wrong(
        `${quoted(word)} is not an option of ${this.usage.name}.${didYouMean(word.replace(/=.*/s, ""), names)}`,
      );
    }
    if (!flag.value && value !== undefined) throw this.wrong(`--${name} takes no value.`);
    if (flag.value && !flag.repeats && this.has(name)) throw this.wrong(`--${name} is given twice.`);
    // A seed may start with a dash, so only a known option counts as a missing value.
    const isOption = !inlineValue && flags.some((known) => value === `--${known.name}`);
    const isBlankPath = value === "" && /FILE|FOLDER/.test(flag.value ?? "");
    if (flag.value && ((value ?? flag.alone) === undefined || isOption || isBlankPath))
      throw this.wrong(`--${name} needs a value: ${flag.value}.`);
    this.given.push({ flag: name, value: value ?? flag.alone ?? "" });
    return flag.gathers || value === undefined ? flag : undefined;
  }

  /** A complaint about this call, which points to the help. */
  wrong(message: string): WrongCall {
    return new WrongCall(`${message} See "${HINDSIGHT} ${this.usage.name} --help".`);
  }
}
