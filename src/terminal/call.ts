import { readNumber } from "../engine/numbers.ts";
import { isRefusal } from "../engine/refusal.ts";
import { typedSeed } from "../engine/seeds.ts";
import { grouped, quoted } from "../engine/wording.ts";
import { didYouMean } from "../engine/words.ts";
import { WrongCall } from "./failure.ts";
import { type Flag, HINDSIGHT, type Usage } from "./usage.ts";

/** What each file in `commands` exports as `COMMAND`. Its row in `command-list.ts` gives its name and operands. */
export interface Command {
  readonly flags: readonly Flag[];
  /** Paragraphs for its help, after the flags. */
  readonly notes?: readonly string[];
  run(call: Call): Promise<void>;
}

/**
 * A command line, checked against its command's usage. Node's `parseArgs` is not used, since it refuses
 * spellings that are released: `-seed x`, `--SEED x`, `--seed -5` and `--bot a.js b.js`.
 */
export class Call {
  /** The words that are not flags or their values, in order. */
  readonly operands: string[] = [];
  private readonly usage: Usage;
  private readonly given: { flag: string; value: string }[] = [];

  constructor(usage: Usage, words: readonly string[]) {
    this.usage = usage;
    const rest = [...words];
    let last: Flag | undefined;
    for (let word = rest.shift(); word !== undefined; word = rest.shift()) {
      if (word === "--") for (const operand of rest.splice(0)) this.takeOperand(operand);
      else if (/^--?[a-z]/i.test(word)) last = this.takeFlag(word, rest);
      else if (last?.gathers && this.operand !== undefined) this.given.push({ flag: last.name, value: word });
      else this.takeOperand(word);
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
    if (this.operands.length === most) throw this.wrong(`${quoted(word)} is one word too many.`);
    this.operands.push(word);
  }

  private takeFlag(word: string, rest: string[]): Flag {
    const [, typed = "", inline] = /^--?([^=]*)(?:=(.*))?$/s.exec(word) ?? [];
    const flag = this.flagNamed(typed);
    if (!flag) {
      const names = this.usage.flags.map(({ name }) => ({ name: `--${name}` }));
      throw this.wrong(`${quoted(word)} is not an option of ${this.usage.name}.${didYouMean(typed, names)}`);
    }
    if (!flag.value && inline !== undefined) throw this.wrong(`--${flag.name} takes no value.`);
    if (flag.value && !flag.repeats && this.has(flag.name))
      throw this.wrong(`--${flag.name} is given twice.`);
    // A seed may start with a dash, so only a known option counts as a missing value.
    const missing = rest[0] === undefined || (rest[0].startsWith("--") && this.flagNamed(rest[0].slice(2)));
    if (flag.value && inline === undefined && missing)
      throw this.wrong(`--${flag.name} needs a value: ${flag.value}.`);
    const value = flag.value ? (inline ?? rest.shift() ?? "") : "";
    if (flag.value?.includes("FILE") && value === "")
      throw this.wrong(`--${flag.name} needs a value: ${flag.value}.`);
    this.given.push({ flag: flag.name, value });
    return flag;
  }

  private flagNamed(typed: string): Flag | undefined {
    return this.usage.flags.find(({ name }) => name === typed.toLowerCase());
  }

  /** A complaint about this call, which points to the help. */
  wrong(message: string): WrongCall {
    return new WrongCall(`${message} See "${HINDSIGHT} ${this.usage.name} --help".`);
  }
}
