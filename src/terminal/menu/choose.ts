import { GAP, line, table } from "../../engine/passage.ts";
import type { Named } from "../../engine/typed-input.ts";
import { askFor } from "../../node/io/ask.ts";
import type { Input } from "../../node/io/input.ts";
import { show } from "../../node/io/screen.ts";

/** A row of a menu. `run` gives false when the player leaves. */
export interface Entry extends Named {
  readonly summary: string;
  run(): Promise<boolean>;
}

export const BACK: Entry = { name: "back", summary: "Return to the menu.", run: async () => true };

/** Runs the entry that the player picks by number or name. */
export async function choose(input: Input, title: string, entries: readonly Entry[]): Promise<boolean> {
  const rows = entries.map(({ name, summary }, index) => [String(index + 1), name, summary]);
  show([GAP, line(title, "heading"), table([], "rll", rows), GAP]);
  const numbered = entries.map((entry, index) => {
    const number = String(index + 1);
    // A name that several rows share means the first of them.
    const isFirst = entries.find(({ name }) => name === entry.name) === entry;
    return { ...entry, name: isFirst ? entry.name : number, aliases: [number] };
  });
  const question = {
    text: 'Type a number or a name, or "exit":',
    advice: `The numbers go from 1 to ${entries.length}.`,
  };
  const entry = await askFor(input, question, numbered);
  if (entry) show([GAP]);
  return entry ? entry.run() : false;
}
