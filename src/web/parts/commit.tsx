import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Refusal, refuse } from "../../engine/refusal.ts";
import { tidy } from "../../engine/typed-input.ts";
import { quoted } from "../../engine/wording.ts";
import { Signal, useSignal } from "../shell/signal.ts";

/** Why the last gesture was not made, until the player types or moves again. */
export const refused = new Signal<Refusal | null>(null);
addEventListener("input", () => refused.set(null));

export function bringIntoView(element: Element | null): void {
  element?.scrollIntoView({ block: "nearest" });
}

/**
 * What was typed in a field for numbers, for the rules to read. Words stop here, because the rules would
 * answer them with talk of the terminal's commands.
 */
export function typedNumber(typed: string): string | Refusal {
  const text = tidy(typed);
  if (text === "") return refuse("Type a number first.");
  const isWord = /^[a-z?]/.test(text) && text !== "max" && text !== "all";
  return isWord ? refuse(`${quoted(typed.trim())} is not a number. Type it in digits.`) : typed;
}

interface RefusedProps {
  /** A refusal that the screen foresees while the player is still typing. */
  readonly foreseen?: string | null | undefined;
  /** Shown while nothing is refused. */
  readonly children?: ComponentChildren;
}

/** The refusal of the last gesture, which scrolls itself into view. */
export function Refused({ foreseen, children }: RefusedProps): ComponentChildren {
  const last = useSignal(refused);
  const line = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => {
    if (last) bringIntoView(line.current?.closest(".commit") ?? line.current);
  }, [last]);
  const reason = last?.refusal ?? foreseen;
  return reason ? (
    <p ref={line} class="refusal">
      {reason}
    </p>
  ) : (
    children
  );
}

interface CommitProps extends RefusedProps {
  /** What the move will do or risk, in a line or two. A refusal takes its place. */
  readonly stakes?: ComponentChildren;
}

/** The buttons that make a move, under its stakes or its refusal. */
export function Commit({ stakes, foreseen, children }: CommitProps): VNode {
  return (
    <div class="commit">
      <Refused foreseen={foreseen}>{stakes}</Refused>
      {children}
    </div>
  );
}
