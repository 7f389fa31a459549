import { line, type Tone } from "../../engine/passage.ts";
import { isRefusal, type Refusal } from "../../engine/refusal.ts";
import { lookUp, type Named, tidy } from "../../engine/typed-input.ts";
import { printable } from "../../engine/wording.ts";
import type { Input } from "./input.ts";
import { paint, wrap } from "./render.ts";
import { lookOf, show } from "./screen.ts";

const EXIT: Named = { name: "exit", aliases: ["quit"] };
const YES: Named = { name: "yes" };
const NO: Named = { name: "no" };

/** Prints all but the last line of a prompt, and gives that one for the input to show. */
export function promptFor(text: string, suggestion?: string, tone: Tone = "heading"): string {
  const look = lookOf(process.stdout);
  const whole = printable(suggestion === undefined ? text : `${text} [${suggestion}]`);
  const lines = wrap(whole, look.width - 1).map((part) => paint(part, tone, look));
  const last = lines.pop();
  for (const part of lines) process.stdout.write(`${part}\n`);
  return `${last} `;
}

/** Asks for one of some words. Enter gives `usual`. Null means that the player is leaving. */
export async function askFor<Choice extends Named>(
  input: Input,
  question: { text: string; shown?: string; usual?: Choice; advice?: string },
  choices: readonly Choice[],
): Promise<Choice | null> {
  const all = [...choices, EXIT];
  const complete = (typed: string): string[] =>
    all.map(({ name }) => name).filter((name) => name.startsWith(tidy(typed)));
  for (;;) {
    const typed = await input.read(promptFor(question.text, question.shown), complete);
    if (typed === null) return null;
    const answer: Named | Refusal | undefined =
      tidy(typed) === "" ? question.usual : lookUp(typed.trim(), all, "one of the choices", question.advice);
    if (answer === EXIT) return null;
    if (isRefusal(answer)) show([line(answer.refusal, "bad")]);
    else if (answer) return answer as Choice;
  }
}

/** Null means that the player is leaving. */
export async function askYesOrNo(input: Input, text: string, usual: boolean): Promise<boolean | null> {
  const answer = await askFor(input, { text, shown: usual ? "Y/n" : "y/N", usual: usual ? YES : NO }, [
    YES,
    NO,
  ]);
  return answer && answer === YES;
}
