import type { Match } from "../engine/match.ts";
import type { Passage } from "../engine/passage.ts";
import type { Port } from "../engine/port.ts";
import { isRefusal } from "../engine/refusal.ts";
import { Session } from "../engine/session.ts";
import { converse } from "../games/conversations.ts";
import { advise } from "../node/advise.ts";
import { type Input, onTerminal, releaseInput, standardInput } from "../node/io/input.ts";
import { PLAIN, render } from "../node/io/render.ts";
import { TextPort } from "../node/io/text-port.ts";

/** Another place than the console to play: a test, a chat, a socket. */
export interface Io {
  /** The next line typed, or null when there will be no more. */
  read(prompt: string): string | null | Promise<string | null>;
  /** Takes one line of text, without its line end. */
  write(line: string): void;
}

export interface GameOptions {
  /** Any text; a number stands for its digits. A fresh one unless given. */
  readonly seed?: string | number | undefined;
  /** The console unless given. */
  readonly io?: Io | undefined;
}

/** Touches standard input only while a question waits, so that the caller's program is free to end. */
const CONSOLE: Input = {
  get interactive() {
    return onTerminal();
  },
  read: (prompt, complete) => standardInput().read(prompt, complete).finally(releaseInput),
  release: releaseInput,
};

function portOver(io: Io, match: Match): Port {
  const say = (passage: Passage): void => {
    for (const text of render(passage, PLAIN)) io.write(text);
  };
  return {
    async read({ notes, text }) {
      say(notes);
      return (await io.read(text)) ?? null;
    },
    async confirm(warning) {
      io.write(`Warning: ${warning}`);
      return true;
    },
    say,
    reply: say,
    refuse: (reason) => io.write(reason),
    async hint() {
      const advice = await advise(match);
      if (isRefusal(advice)) io.write(advice.refusal);
      else say(advice.text);
    },
    moved() {},
  };
}

/** @internal */
export function connect(match: Match, io: Io | undefined): void {
  converse(new Session(match), io ? portOver(io, match) : new TextPort(match, CONSOLE));
}
