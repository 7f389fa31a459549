// The file in which a solver keeps its results: a checksum, the header's length, the header as JSON, and then
// the packed sheets one after another. A sheet is unpacked only when it is needed.
import { hashSeed } from "../engine/seeds.ts";

export interface SolvedTable {
  /** Stands for the rules that were solved. See `fingerprintOf`. */
  readonly fingerprint: string;
  /** How coarse the grid is: 1 for a shipped table, more for a quick one. With the rules, it gives the grid. */
  readonly coarseness: number;
  /** The table's error, in the game's score, as its solver measured it. */
  readonly tolerance: number;
  /** Each as `packSheet` made it. */
  readonly sheets: readonly Uint8Array[];
}

type Header = Omit<SolvedTable, "sheets"> & { readonly lengths: readonly number[] };

const LENGTH_AT = 4;
const HEADER_AT = 8;

function withSortedKeys(_key: string, value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** Sixteen hex digits for plain data: the rules, and a version to raise whenever the solver's grid changes. */
export function fingerprintOf(data: unknown): string {
  const text = JSON.stringify(data, withSortedKeys);
  return [0, 1].map((stream) => hashSeed(text, stream).toString(16).padStart(8, "0")).join("");
}

/** FNV-1a, of all that follows the checksum itself. */
function checksumOf(file: Uint8Array): number {
  let hash = 0x811c9dc5 | 0;
  for (let at = LENGTH_AT; at < file.length; at++) hash = Math.imul(hash ^ (file[at] as number), 0x01000193);
  return hash;
}

export function encodeTable({ fingerprint, coarseness, tolerance, sheets }: SolvedTable): Uint8Array {
  const header: Header = { fingerprint, coarseness, tolerance, lengths: sheets.map(({ length }) => length) };
  const text = new TextEncoder().encode(JSON.stringify(header));
  const pieces = [text, ...sheets];
  const file = new Uint8Array(pieces.reduce((size, { length }) => size + length, HEADER_AT));
  let at = HEADER_AT;
  for (const piece of pieces) {
    file.set(piece, at);
    at += piece.length;
  }
  const words = new DataView(file.buffer);
  words.setUint32(LENGTH_AT, text.length);
  words.setInt32(0, checksumOf(file));
  return file;
}

/** Throws unless the file is whole and was made for the rules that have this fingerprint. */
export function decodeTable(file: Uint8Array, fingerprint: string): SolvedTable {
  const words = new DataView(file.buffer, file.byteOffset, file.length);
  if (file.length < HEADER_AT || words.getInt32(0) !== checksumOf(file)) {
    throw new Error("The coach's table is damaged.");
  }
  let at = HEADER_AT + words.getUint32(LENGTH_AT);
  const { lengths, ...header }: Header = JSON.parse(new TextDecoder().decode(file.subarray(HEADER_AT, at)));
  if (header.fingerprint !== fingerprint) throw new Error("The coach's table was made for other rules.");
  const sheets = lengths.map((length) => {
    at += length;
    return file.subarray(at - length, at);
  });
  return { ...header, sheets };
}
