import { distance } from "fastest-levenshtein";
import { type Refusal, refuse } from "./refusal.ts";
import { listed, quoted } from "./wording.ts";

export const LONGEST_LINE = 1000;
export const LINE_TOO_LONG = "That line is over 1,000 characters long, so I did not read it.";

/** What bots and most people type. One test for it is much quicker than the replacements. */
const ONE_OR_TWO_WORDS = /^[!-~]+(?: [!-~]+)?$/;

/** Removes the differences that never matter: letter case, spacing and full-width forms. */
export function tidy(text: string): string {
  if (ONE_OR_TWO_WORDS.test(text)) return text.toLowerCase();
  return text
    .replace(/[\uff01-\uff5e]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0))
    .replace(/[\s\u200b]+/g, " ")
    .trim()
    .toLowerCase();
}

/** The first word of a tidy line, and the rest. */
export function firstWord(text: string): [word: string, rest: string] {
  const space = text.indexOf(" ");
  return space < 0 ? [text, ""] : [text.slice(0, space), text.slice(space + 1)];
}

export interface Named {
  readonly name: string;
  readonly aliases?: readonly string[];
}

/** "Plasma cutter", "plasma-cutter" and "PLASMACUTTER" are one name. */
export function nameKey(name: string): string {
  return tidy(name).replace(/[ _"'-]/g, "");
}

function spellings(choice: Named): string[] {
  return [choice.name, ...(choice.aliases ?? [])];
}

/** The choices that `typed` names in full or, failing that, begins. */
export function candidates<Choice extends Named>(typed: string, choices: readonly Choice[]): Choice[] {
  const spelledOut = choices.find((choice) => choice.name.toLowerCase() === typed);
  if (spelledOut) return [spelledOut];
  const key = nameKey(typed);
  if (key === "") return [];
  const exact = choices.filter((choice) => spellings(choice).some((name) => nameKey(name) === key));
  if (exact.length > 0) return exact;
  return choices.filter((choice) => spellings(choice).some((name) => nameKey(name).startsWith(key)));
}

/** ` Did you mean "send"?` when a name is a slip of the fingers away, and otherwise nothing. */
export function didYouMean(typed: string, choices: readonly Named[]): string {
  const key = nameKey(typed);
  const letters = (word: string): string => [...word].sort().join("");
  // Swapped letters are one slip, though they are two edits.
  const slips = (name: string): number => (letters(name) === letters(key) ? 0.5 : distance(key, name));
  const [nearest] = choices
    .flatMap(spellings)
    .filter((name) => name.length > 1)
    .map((name) => ({ name, slips: slips(nameKey(name)) }))
    .sort((a, b) => a.slips - b.slips);
  return nearest && nearest.slips <= (key.length > 4 ? 2 : 1) ? ` Did you mean "${nearest.name}"?` : "";
}

/**
 * Finds a choice by its name or a unique prefix.
 * @param kind what was wanted, as in `"x" is not a location`
 * @param advice what to say when nothing matches; by default, the list of choices
 */
export function lookUp<Choice extends Named>(
  typed: string,
  choices: readonly Choice[],
  kind: string,
  advice?: string | (() => string),
): Choice | Refusal {
  const found = candidates(typed, choices);
  if (found.length === 1 && found[0]) return found[0];
  if (found.length > 1) {
    const begun = (choice: Choice): string =>
      spellings(choice).find((name) => nameKey(name).startsWith(nameKey(typed))) ?? choice.name;
    return refuse(`${quoted(typed)} could mean ${listed(found.map(begun), "or")}. Type a little more of it.`);
  }
  const names = choices.map((choice) => choice.name);
  const help = typeof advice === "function" ? advice() : (advice ?? `Choose ${listed(names, "or")}.`);
  return refuse(`${quoted(typed)} is not ${kind}.${didYouMean(typed, choices)} ${help}`);
}
