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

/** `JSON.parse`, but for text that a mail program has indented with no-break spaces too. */
export function parseJson(text: string): unknown {
  return JSON.parse(text.replace(/^[ \t\u00a0]+/gm, ""));
}
