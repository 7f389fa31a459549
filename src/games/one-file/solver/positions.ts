// Gives each different position a number. Positions are kept as packed bytes in one array: a few bytes each,
// where a key of JSON takes a hundred, and nothing for the garbage collector to walk.
import { grown } from "./grown.ts";

/** Packed, a small number or a letter is one byte. A low limit soon stops a position that grows with each move. */
export const LARGEST_POSITION = 2 * 1024;
const DEEPEST = 32;

// A whole number below SMALL is its own byte. Any other value begins with one of these.
const SMALL = 240;
const [WHOLE, NEGATIVE, FRACTION, TRUE, FALSE, NULL, TEXT, LIST, OBJECT] = [
  240, 241, 242, 243, 244, 245, 246, 247, 248,
] as const;

const FLOAT = new Float64Array(1);
const FLOAT_BYTES = new Uint8Array(FLOAT.buffer);

/** Its message can follow "a position that". */
export class NotAPosition extends Error {}

function notPlain(field: string, value: unknown): NotAPosition {
  const what =
    typeof value === "object"
      ? `a ${value?.constructor?.name}`
      : typeof value === "number" || value === undefined
        ? String(value)
        : `a ${typeof value}`;
  return new NotAPosition(
    `is not plain data: ${field ? `${JSON.stringify(field)} holds` : "it is"} ${what}. Use only numbers, text, true, false, null, lists and plain objects`,
  );
}

export class Positions {
  /** The names of fields, by number. An object is packed in this order, whatever its own. */
  readonly fields: string[];
  count = 0;
  private readonly fieldNumbers: Map<string, number>;
  private bytes: Uint8Array;
  /** Where each position begins, and last where the next will. */
  private starts: Int32Array = new Int32Array(1024);
  /** A hash table with open addressing. A slot is two numbers: a hash, and a position's number plus 1. */
  private slots = new Int32Array(2048);
  private cursor = 0;
  private limit = 0;

  /** Empty, or made again from the `fields` and `packed` of another. */
  constructor(
    fields: string[] = [],
    packed: Uint8Array = new Uint8Array(),
    starts: Int32Array = Int32Array.of(0),
  ) {
    this.fields = fields;
    this.fieldNumbers = new Map(fields.map((name, number) => [name, number]));
    this.bytes = new Uint8Array(packed.length + 2 * LARGEST_POSITION);
    this.bytes.set(packed);
    for (const end of starts.subarray(1)) {
      this.cursor = end;
      this.lookUp(true);
    }
  }

  get size(): number {
    return this.starts[this.count]!;
  }

  get packed(): { bytes: Uint8Array; starts: Int32Array } {
    return { bytes: this.bytes.subarray(0, this.size), starts: this.starts.subarray(0, this.count + 1) };
  }

  /** The position's number, which is new if the position is. */
  add(position: object): number {
    this.pack(position);
    return this.lookUp(true);
  }

  /** The position's number, or -1. */
  find(position: object): number {
    this.pack(position);
    return this.lookUp(false);
  }

  /** A fresh copy of a position. */
  at(number: number): object {
    this.cursor = this.starts[number]!;
    return this.read() as object;
  }

  /** Packs a position behind the last one, up to the cursor. */
  private pack(position: object): void {
    this.cursor = this.size;
    this.limit = this.cursor + LARGEST_POSITION;
    if (this.limit + 16 > this.bytes.length) this.bytes = grown(this.bytes, this.limit + 16);
    this.write(position, "", 0);
    if (this.cursor > this.limit) throw this.tooLarge();
  }

  private tooLarge(): NotAPosition {
    return new NotAPosition(
      `takes more than ${LARGEST_POSITION / 1024} kB. Keep in it only what matters to the rest of the game, and no record of the past`,
    );
  }

  private lookUp(adding: boolean): number {
    const { bytes, starts, slots, cursor, size } = this;
    let hash = 0;
    for (let at = size; at < cursor; at++) {
      hash = Math.imul(hash ^ bytes[at]!, 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    const mask = slots.length - 2;
    let slot = hash & mask;
    for (; slots[slot + 1] !== 0; slot = (slot + 2) & mask) {
      if (slots[slot] !== hash) continue;
      const number = slots[slot + 1]! - 1;
      // No packed position is the beginning of another, so their lengths need no comparing.
      let at = size;
      for (let other = starts[number]!; at < cursor && bytes[at] === bytes[other]; other++) at++;
      if (at === cursor) return number;
    }
    if (!adding) return -1;
    slots[slot] = hash;
    slots[slot + 1] = ++this.count;
    this.starts = grown(starts, this.count + 1);
    this.starts[this.count] = cursor;
    if (3 * this.count > slots.length) this.spreadOut();
    return this.count - 1;
  }

  private spreadOut(): void {
    const old = this.slots;
    const slots = new Int32Array(2 * old.length);
    const mask = slots.length - 2;
    for (let from = 0; from < old.length; from += 2) {
      if (old[from + 1] === 0) continue;
      let slot = old[from]! & mask;
      while (slots[slot + 1] !== 0) slot = (slot + 2) & mask;
      slots[slot] = old[from]!;
      slots[slot + 1] = old[from + 1]!;
    }
    this.slots = slots;
  }

  /** Seven bits to a byte. */
  private writeCount(count: number): void {
    let rest = count;
    for (; rest > 127; rest >>>= 7) this.bytes[this.cursor++] = rest | 128;
    this.bytes[this.cursor++] = rest;
  }

  private readCount(): number {
    let count = 0;
    for (let shift = 0; ; shift += 7) {
      const byte = this.bytes[this.cursor++]!;
      count |= (byte & 127) << shift;
      if (byte < 128) return count;
    }
  }

  private write(value: unknown, field: string, depth: number): void {
    if (typeof value === "number" && (value & 255) === value && value < SMALL)
      this.bytes[this.cursor++] = value;
    else if (typeof value === "boolean") this.bytes[this.cursor++] = value ? TRUE : FALSE;
    else this.writeLonger(value, field, depth);
  }

  private writeLonger(value: unknown, field: string, depth: number): void {
    const { bytes } = this;
    if (this.cursor > this.limit) throw this.tooLarge();
    if (depth > DEEPEST) throw new NotAPosition(`holds itself, or is nested more than ${DEEPEST} deep`);
    if (typeof value === "number" && Number.isInteger(value) && Math.abs(value) < 2 ** 31) {
      bytes[this.cursor++] = value < 0 ? NEGATIVE : WHOLE;
      this.writeCount(Math.abs(value));
    } else if (typeof value === "number" && Number.isFinite(value)) {
      bytes[this.cursor++] = FRACTION;
      FLOAT[0] = value;
      for (const byte of FLOAT_BYTES) bytes[this.cursor++] = byte;
    } else if (typeof value === "string") {
      bytes[this.cursor++] = TEXT;
      this.writeCount(value.length);
      for (let index = 0; index < value.length; index++) this.writeCount(value.charCodeAt(index));
    } else if (value === null) {
      bytes[this.cursor++] = NULL;
    } else if (Array.isArray(value)) {
      bytes[this.cursor++] = LIST;
      this.writeCount(value.length);
      for (let index = 0; index < value.length; index++) this.write(value[index], field, depth + 1);
    } else if (typeof value === "object") {
      const parent: unknown = Object.getPrototypeOf(value);
      if (parent !== Object.prototype && parent !== null && Object.getPrototypeOf(parent) !== null)
        throw notPlain(field, value);
      bytes[this.cursor++] = OBJECT;
      this.writeFields(value as Record<string, unknown>, depth + 1);
      bytes[this.cursor++] = 0;
    } else throw notPlain(field, value);
  }

  /** A field that is undefined is as good as absent, as in JSON. */
  private writeFields(object: Record<string, unknown>, depth: number): void {
    const start = this.cursor;
    let last = -1;
    for (const name in object) {
      const number = this.numberOf(name);
      if (number < last) {
        this.cursor = start;
        for (const sorted of this.namesInOrder(object))
          this.writeField(sorted, this.numberOf(sorted), object[sorted], depth);
        return;
      }
      last = number;
      this.writeField(name, number, object[name], depth);
    }
  }

  private writeField(name: string, number: number, value: unknown, depth: number): void {
    if (value === undefined) return;
    this.writeCount(number + 1);
    this.write(value, name, depth);
  }

  /** Sorted by insertion, which for a few fields takes a fraction of the time of `sort`. */
  private namesInOrder(object: object): string[] {
    const names = Object.keys(object);
    const numbers: number[] = [];
    for (let index = 0; index < names.length; index++) {
      const name = names[index]!;
      const number = this.numberOf(name);
      let at = index;
      for (; at > 0 && numbers[at - 1]! > number; at--) {
        numbers[at] = numbers[at - 1]!;
        names[at] = names[at - 1]!;
      }
      numbers[at] = number;
      names[at] = name;
    }
    return names;
  }

  private numberOf(field: string): number {
    const known = this.fieldNumbers.get(field);
    if (known !== undefined) return known;
    if (field === "__proto__") throw new NotAPosition('has a field named "__proto__"');
    this.fieldNumbers.set(field, this.fields.length);
    return this.fields.push(field) - 1;
  }

  private read(): unknown {
    const tag = this.bytes[this.cursor++]!;
    if (tag < SMALL) return tag;
    if (tag === OBJECT) {
      const object: Record<string, unknown> = {};
      for (let field = this.readCount(); field > 0; field = this.readCount())
        object[this.fields[field - 1]!] = this.read();
      return object;
    }
    if (tag === LIST) {
      const list: unknown[] = [];
      for (let left = this.readCount(); left > 0; left--) list.push(this.read());
      return list;
    }
    if (tag === TEXT) {
      const codes: number[] = [];
      for (let left = this.readCount(); left > 0; left--) codes.push(this.readCount());
      return String.fromCharCode(...codes);
    }
    if (tag === WHOLE) return this.readCount();
    if (tag === NEGATIVE) return -this.readCount();
    if (tag !== FRACTION) return tag === NULL ? null : tag === TRUE;
    for (let index = 0; index < 8; index++) FLOAT_BYTES[index] = this.bytes[this.cursor++]!;
    return FLOAT[0];
  }
}
