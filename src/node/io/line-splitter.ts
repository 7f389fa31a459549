import { encodingOf } from "../../engine/encoding.ts";
import { LONGEST_LINE } from "../../engine/typed-input.ts";

/** Turns bytes into the lines that count. An overlong line is cut just past the limit, for the game to refuse. */
export class LineSplitter {
  private decoder: TextDecoder | null = null;
  /** Bytes held back until there are enough to tell the encoding. */
  private opening: Uint8Array = new Uint8Array();
  private partial = "";

  /** The lines that these bytes complete. Null marks the end of the input. */
  push(bytes: Uint8Array | null): string[] {
    const [first = "", ...others] = this.decode(bytes).split(/[\r\n]/);
    const lines = [this.partial + first, ...others].map((text) => text.slice(0, LONGEST_LINE + 1));
    this.partial = bytes ? (lines.pop() ?? "") : "";
    return lines.filter((text) => !isSkipped(text));
  }

  private decode(bytes: Uint8Array | null): string {
    if (this.decoder) return this.decoder.decode(bytes ?? undefined, { stream: bytes !== null });
    if (bytes) this.opening = Buffer.concat([this.opening, bytes]);
    if (bytes && this.opening.length < 2) return "";
    this.decoder = new TextDecoder(encodingOf(this.opening));
    return this.decoder.decode(this.opening, { stream: bytes !== null });
  }
}

function isSkipped(text: string): boolean {
  // Old Windows tools end a file with Ctrl-Z.
  const content = text.replaceAll("\u001a", "").trim();
  return content.startsWith("#") || (content === "" && text.length <= LONGEST_LINE);
}
