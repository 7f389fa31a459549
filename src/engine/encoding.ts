import { type Refusal, refuse } from "./refusal.ts";

/** Tells UTF-16 from UTF-8 by the first two bytes: a byte order mark, or the zero half of a plain letter. */
export function encodingOf(bytes: Uint8Array): "utf-8" | "utf-16le" | "utf-16be" {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return "utf-16be";
  return "utf-8";
}

/** The text of a file, without its byte order mark. */
export function decode(bytes: Uint8Array): string {
  return new TextDecoder(encodingOf(bytes)).decode(bytes);
}

/**
 * Why `decode` lost letters of a file, or null if it lost none. An older code page is not guessed at: one
 * wrong letter in a seed would make another game.
 */
export function encodingFault(bytes: Uint8Array): Refusal | null {
  try {
    new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
    return null;
  } catch {
    return refuse(
      "It is in an older encoding, such as Windows-1252 (ANSI), so its accented letters are in doubt. Save it again as UTF-8.",
    );
  }
}

/** `JSON.parse`, but for text that a mail program has indented with no-break spaces too. */
export function parseJson(text: string): unknown {
  return JSON.parse(text.replace(/^[ \t\u00a0]+/gm, ""));
}
