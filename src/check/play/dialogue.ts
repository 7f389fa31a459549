import { BOUNDS } from "../bounds.ts";
import { TOPICS, type Topic } from "../brief.ts";
import type { Cue, Turn } from "./consoles.ts";
import { guessAt, withoutNumbers } from "./english.ts";

export type Prompt =
  | {
      readonly kind: "question";
      readonly topic: Topic /** It takes a sale as a negative purchase. */;
      readonly sells?: boolean;
    }
  /** What to type to come to each question, or to a further choice. */
  | { readonly kind: "menu"; readonly keys: Partial<Record<Topic | "further", string>> }
  /** No part of the rules: a name, a pause, "are you ready?". */
  | { readonly kind: "aside"; readonly reply: string }
  /** A "choice" is a menu whose keys are not learnt yet. */
  | { readonly kind: "again" | "choice" | "unknown" };

/** A refusal need not repeat the question, so after an impossible answer a short silence is enough. */
const SHORT_SECONDS = 0.4;
const MOST_KEYS = 10;
/** The first of each row is no menu's key. */
const TELLING_REPLIES = [
  ["7", "1", "2"],
  ["x", "y", "yes", "n", "b", "buy"],
] as const;

/** Tells one prompt from another: by the lines that read the answer, and by its words. */
export function keyOf({ text, stack }: Pick<Turn, "text" | "stack">): string {
  const { kind, wording } = guessAt(text);
  const lastLine = withoutNumbers(text.trim().split("\n").at(-1) ?? "");
  // A menu that is shown again after a bad choice is read by another line, and is still the same menu.
  if (kind === "choice") return wording;
  return `${stack.join()} ${kind === "unknown" && /\p{L}/u.test(lastLine) ? lastLine : wording}`;
}

/** What has been learnt of one solution's prompts, over all its games. */
export class Dialogue {
  /** The order in which it asks. */
  sequence: readonly Topic[] = TOPICS;
  /** While it is, a prompt that is not known is studied. Afterwards it is taken for a refusal. */
  learning = true;
  /** It prints its first screen again in later years, so that this is no sign of a new game. */
  repeatsOpening = false;
  /** The lines that wait for input with nothing asked. */
  readonly mutes = new Set<string | undefined>();
  /** True for an aside that comes only before a game, so that one after a year means that the game is over. */
  readonly preambles = new Map<Prompt, boolean>();
  private readonly known = new Map<string, Prompt>();
  /** The prompts that replies have been tried on. */
  private readonly tested = new Set<string>();
  /** Once a prompt has turned out to be foreign, no more are waited out in full. */
  private foreign = false;

  /** `doubted` is a question that has just had an impossible answer, so that what follows may be any retort. */
  promptIn(turn: Pick<Turn, "text" | "stack" | "topic">, doubted?: Topic): Prompt {
    const key = keyOf(turn);
    const known = this.known.get(key);
    if (known) return known;
    const { kind } = guessAt(turn.text);
    if (kind === "trade" && turn.topic !== "sell") return { kind: "question", topic: "buy", sells: true };
    if (kind === "pause") return { kind: "aside", reply: "" };
    if (kind === "choice" || (kind === "again" && !turn.topic)) return { kind };
    const topic = turn.topic ?? doubted ?? TOPICS.find((one) => one === kind);
    return topic ? { kind: "question", topic } : { kind: "unknown" };
  }

  remember(turn: Turn, prompt: Prompt): void {
    this.known.set(keyOf(turn), prompt);
  }

  cue(possible: boolean): Cue {
    return {
      isComplete: (text) => this.promptIn({ text, stack: [] }).kind !== "unknown",
      seconds: possible && !this.foreign ? BOUNDS.silentSeconds : SHORT_SECONDS,
      mayBeSilent: !possible,
    };
  }

  /**
   * Tests a prompt that was taken for a question by its topic alone. A question treats all small amounts alike, and
   * all words alike. One that does not is a menu, and is to be studied as one.
   */
  async isMenu(turn: Turn, tryReply: (reply: string) => Promise<Turn>): Promise<boolean> {
    const key = keyOf(turn);
    if (guessAt(turn.text).wantsAmount || this.tested.has(key)) return false;
    this.tested.add(key);
    const wayOf = async (reply: string): Promise<string> => {
      const { state, stack, text } = await tryReply(reply);
      return state === "asking" ? `${stack.join()} ${guessAt(text).kind}` : state;
    };
    for (const [plain, ...keys] of TELLING_REPLIES) {
      const usual = await wayOf(plain);
      for (const reply of keys) {
        if ((await wayOf(reply)) === usual) continue;
        this.remember(turn, { kind: "choice" });
        return true;
      }
    }
    return false;
  }

  /**
   * Learns what a prompt wants by where each reply leads. `tryReply` plays a new game up to the prompt, and
   * `due` is the question that should come next. False if no reply leads anywhere.
   */
  async study(
    turn: Turn,
    due: Topic | undefined,
    tryReply: (reply: string) => Promise<Turn>,
  ): Promise<boolean> {
    const isChoice = this.promptIn(turn).kind === "choice";
    this.foreign ||= !isChoice;
    this.tested.add(keyOf(turn));
    const leadsTo = async (reply: string): Promise<Turn | undefined> => {
      const next = await tryReply(reply);
      return next.state === "asking" && next.text.trim() !== "" && keyOf(next) !== keyOf(turn)
        ? next
        : undefined;
    };
    const [seven, one, word] = [await leadsTo("7"), await leadsTo("1"), await leadsTo("x")];
    const alike = (other: Turn | undefined): boolean => !!seven && !!other && keyOf(seven) === keyOf(other);
    if (!isChoice && alike(one)) {
      const next = seven && this.promptIn(seven);
      const isAside = alike(word) || !due || (next?.kind === "question" && next.topic === due);
      this.remember(turn, isAside ? { kind: "aside", reply: "1" } : { kind: "question", topic: due });
      return true;
    }
    const ending = turn.text.trim().split("\n").slice(-8).join("\n");
    const offered = ending.match(/(?<![\p{L}\d'])[\p{L}\d](?![\p{L}\d])|(?<=['"])\w+(?=['"])/gu) ?? [];
    const keys: Partial<Record<Topic | "further", string>> = {};
    for (const reply of new Set([
      ...[...new Set(offered.reverse())].slice(0, MOST_KEYS).reverse(),
      "y",
      "n",
      "yes",
      "no",
      "buy",
      "sell",
      "1",
      "2",
      "",
    ])) {
      const next = await leadsTo(reply);
      // A complaint about the reply is no way on.
      if (!next || (alike(next) && alike(word) && this.promptIn(next).kind === "unknown")) continue;
      const prompt = this.promptIn(next);
      if (prompt.kind !== "again") keys[prompt.kind === "question" ? prompt.topic : "further"] ??= reply;
    }
    // The same words may be asked twice, by two lines.
    if (
      isChoice &&
      Object.keys(keys).length === 0 &&
      (await tryReply("yes")).stack.join() !== turn.stack.join()
    )
      keys.further = "yes";
    const [reply, ...others] = Object.values(keys);
    if (reply !== undefined)
      this.remember(turn, others.length > 0 ? { kind: "menu", keys } : { kind: "aside", reply });
    return reply !== undefined;
  }
}
