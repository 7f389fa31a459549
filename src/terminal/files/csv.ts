import { createHash } from "node:crypto";
import { closeSync, existsSync, openSync, readSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { causeOf } from "../../node/errors.ts";
import { WrongCall } from "../arguments/wrong-call.ts";
import { digestWritten, keepDigest } from "./csv-digests.ts";

/** Null is an empty cell. */
export type Cell = string | number | boolean | null;

/** A CSV file's columns, in order, each with a pattern that every cell that we write there matches. */
export type Columns = Readonly<Record<string, RegExp>>;

export const ANY_TEXT = /^/;
/** A number, or an empty cell. */
export const NUMBER = /^(-?\d+(\.\d+)?(e[-+]\d+)?)?$/;

const CHUNK_BYTES = 1 << 20;

/** Users' text as a cell. A spreadsheet would run it as a formula if it began with one of these signs. */
function cell(value: Cell): string {
  if (typeof value !== "string") return String(value ?? "");
  const inert = /^\s*[=+\-@\uff1d\uff0b\uff0d\uff20]|^[\t\r\n]/.test(value) ? `'${value}` : value;
  return /[",;\t\r\n]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}

/** A file's rows, read a piece at a time. What is not CSV comes last, as a row without cells. */
function* rowsIn(path: string): Generator<string[]> {
  const file = openSync(path, "r");
  const bytes = Buffer.allocUnsafe(CHUNK_BYTES);
  const decoder = new TextDecoder();
  const field = /(?:"([^"]*(?:""[^"]*)*)"|([^",\r\n]*))(,|\r?\n)/y;
  let text = "";
  let row: string[] = [];
  try {
    for (let read = -1; read !== 0 && text.length < CHUNK_BYTES; ) {
      read = readSync(file, bytes);
      text += read > 0 ? decoder.decode(bytes.subarray(0, read), { stream: true }) : "\n";
      let used = 0;
      for (let found = field.exec(text); found; found = field.exec(text)) {
        used = field.lastIndex;
        row.push(found[2] ?? found[1]?.replaceAll('""', '"') ?? "");
        if (found[3] === ",") continue;
        if (row.length > 1 || row[0]?.trim()) yield row;
        row = [];
      }
      text = text.slice(used);
    }
    if (text !== "") yield [];
  } finally {
    closeSync(file);
  }
}

/** Whether a file stands where a result is to be written. Throws if none could be. */
export function holdsAFile(path: string): boolean {
  if (!existsSync(dirname(path))) throw new Error(`Cannot write ${path}: there is no such folder.`);
  const stats = existsSync(path) ? statSync(path) : null;
  if (stats?.isDirectory()) throw new Error(`Cannot write ${path}: it is a folder.`);
  return stats?.isFile() ?? false;
}

/** A spreadsheet that saves a table unchanged may still add or drop quotes, so digests leave them out. */
const unquoted = (text: string): string => text.replaceAll('"', "");

/** Whether two rows could come from one run. Rows of several runs were put together by somebody. */
type SameRun = (row: readonly string[], first: readonly string[]) => boolean;

/**
 * Why the file may hold somebody's own data, or null if all of it looks like an earlier result of ours. Only the
 * digest shows that one possible value was put for another, and a file that was written elsewhere has none.
 */
function foreignData(path: string, columns: Columns, sameRun: SameRun): string | null {
  const patterns = Object.values(columns);
  const hash = createHash("sha256");
  let number = 0;
  let first: string[] | undefined;
  for (const row of rowsIn(path)) {
    hash.update(unquoted(`${row.join()}\n`));
    if (++number === 1) {
      if (row.join() !== Object.keys(columns).join()) return "its columns are not those of an earlier result";
    } else if (row.length !== patterns.length || row.some((text, at) => !patterns[at]?.test(text))) {
      return `its row ${number} is not from an earlier result`;
    } else {
      first ??= row;
      if (!sameRun(row, first)) return "it holds the rows of several runs";
    }
  }
  const written = digestWritten(path);
  return number > 0 && written !== null && written !== hash.digest("hex") ? "it has been edited" : null;
}

/**
 * A table that is safe to open in a spreadsheet. Make it before the work begins: it refuses a path that cannot
 * be used, or that holds anything but an earlier table of the same kind. Nothing is touched before `write`.
 */
export class CsvFile {
  private readonly path: string;
  private readonly columns: Columns;
  private readonly sameRun: SameRun;
  private readonly hash = createHash("sha256");
  private file: number | undefined;

  constructor(path: string, columns: Columns, sameRun: SameRun = () => true) {
    this.sameRun = sameRun;
    this.path = path;
    this.columns = columns;
    this.guard();
  }

  /** The first call replaces the file, and later ones add to it. */
  write(rows: readonly (readonly Cell[])[]): void {
    let text = rows.map((row) => `${row.map(cell).join()}\n`).join("");
    let mark = "";
    if (this.file === undefined) {
      // The user may have changed the file while the work went on.
      this.guard();
      // A run that is killed must not leave the old digest beside new rows.
      keepDigest(this.path, null);
      // Excel takes a file for UTF-8 only if it has a byte order mark, which most scripts would rather not meet.
      if (/[\u0080-\uffff]/.test(text)) mark = "\ufeff";
      text = `${Object.keys(this.columns).join()}\n${text}`;
    }
    try {
      this.file ??= openSync(this.path, "w");
      writeFileSync(this.file, mark + text);
      this.hash.update(unquoted(text));
    } catch (error) {
      throw new Error(`Cannot write ${this.path}: ${causeOf(error)}.`);
    }
  }

  close(): void {
    if (this.file === undefined) return;
    closeSync(this.file);
    keepDigest(this.path, this.hash.digest("hex"));
  }

  private guard(): void {
    const { path, columns } = this;
    const reason = holdsAFile(path) && foreignData(path, columns, this.sameRun);
    if (reason) throw new WrongCall(`${path} already exists, and ${reason}. Pick another name.`);
  }
}
