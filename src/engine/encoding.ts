import { type Refusal, refuse } from "./refusal.ts";

/** UTF-8, unless a byte order mark says UTF-16, as in what Windows PowerShell writes. */
export function encodingOf([first, second]: Uint8Array): "utf-8" | "utf-16le" | "utf-16be" {
  if (first === 0xff && second === 0xfe) return "utf-16le";
  return first === 0xfe && second === 0xff ? "utf-16be" : "utf-8";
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
