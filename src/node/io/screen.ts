import { line, type Passage } from "../../engine/passage.ts";
import { printable } from "../../engine/wording.ts";
import { type Look, PLAIN, render } from "./render.ts";

const NARROWEST = 20;
/** Longer lines are hard to read. */
const WIDEST = 100;

/** Asked anew each time, since the window can be resized. */
export function lookOf(stream: NodeJS.WriteStream): Look {
  if (!stream.isTTY) return PLAIN;
  return {
    width: Math.max(NARROWEST, Math.min(WIDEST, (stream.columns || 80) - 1)),
    colour: !process.env.NO_COLOR && stream.hasColors(),
  };
}

export function show(passage: Passage, stream: NodeJS.WriteStream = process.stdout): void {
  if (passage.length > 0) stream.write(`${render(passage, lookOf(stream)).join("\n")}\n`);
}

export function showJson(value: unknown): void {
  process.stdout.write(`${printable(JSON.stringify(value))}\n`);
}

export function complain(message: string): void {
  show([line(message, "warning")], process.stderr);
}

/** Waits for a slow reader, so that output never piles up in memory. */
export async function drained(): Promise<void> {
  if (process.stdout.writableNeedDrain) await new Promise((resolve) => process.stdout.once("drain", resolve));
}
