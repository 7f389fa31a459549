import type { Bot, Edition } from "../../src/engine/edition.ts";
import type { Step } from "../../src/engine/replay.ts";

/** What a player can do to a page, in any browser. Each call waits for its control, and is a gesture of its own. */
export interface Hands {
  click(xpath: string): Promise<void>;
  /** Replaces what is in the field with that CSS selector, and presses Enter. */
  enter(field: string, text: string): Promise<void>;
}

/** How one game is played through its screen. */
export interface Moves {
  /** Plays a short game with every kind of move in it. The plain bot, if there is none. */
  readonly bot?: Bot;
  /**
   * Makes the gesture that begins with the first of these steps, and gives the number of steps that it makes.
   * The caller says yes to the rules' warnings about them.
   */
  gesture(hands: Hands, steps: readonly [Step, ...Step[]], edition: Edition): Promise<number>;
}

export const YES = '//dialog//button[starts-with(., "Yes, ")]';

/** A script that stands in for a player's pause: the page takes any other key as the end of a double tap. */
export const NEW_GESTURE = 'void dispatchEvent(new KeyboardEvent("keydown"))';
