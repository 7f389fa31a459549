import { readNumber } from "../engine/numbers.ts";
import { isRefusal } from "../engine/refusal.ts";
import { grouped, quoted } from "../engine/wording.ts";
import { didYouMean } from "../engine/words.ts";
import { WrongCall } from "./failure.ts";
import type { Flag, Usage } from "./usage.ts";
import { HINDSIGHT } from "./usage.ts";

/** A command line, checked against its command's usage. */
export class Call {
  operand: string | undefined;
  private readonly usage: Usage;
  private readonly given = new Map<string, string[]>();

  constructor(usage: Usage, words: readonly string[]) {
    this.usage = usage;
    const rest = [...words];
    let last: Flag | undefined;
    for (let word = rest.shift(); word !== undefined; word = rest.shift()) {
      if (word === "--") for (const operand of rest.splice(0)) this.takeOperand(operand);
      else if (/^--?[a-z]/i.test(word)) last = this.takeFlag(word, rest);
      else if (last?.repeats && this.operand !== undefined) this.all(last.name).push(word);
      else this.takeOperand(word);
    }
  }

  has(name: string): boolean {
    return this.given.has(name);
  }

  all(name: string): string[] {
    return this.given.get(name) ?? [];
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
    if (this.operand !== undefined || !this.usage.operand)
      throw this.wrong(`${quoted(word)} is one word too many.`);
    this.operand = word;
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
    this.given.set(flag.name, [...this.all(flag.name), value]);
    return flag;
  }

  private flagNamed(typed: string): Flag | undefined {
    return this.usage.flags.find(({ name }) => name === typed.toLowerCase());
  }

  private wrong(message: string): WrongCall {
    return new WrongCall(`${message} See "${HINDSIGHT} ${this.usage.name} --help".`);
  }
}
