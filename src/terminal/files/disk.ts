import {
  accessSync,
  closeSync,
  constants,
  fchmodSync,
  fsyncSync,
  openSync,
  readSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { LARGEST_SAVE } from "../../engine/save.ts";
import { codeOf } from "../../node/errors.ts";

const buffer = Buffer.allocUnsafe(64 * 1024);
/** Windows refuses a rename while a virus scanner or an indexer has the file open, which soon passes. */
const PASSING = ["EPERM", "EACCES", "EBUSY"];
const RENAME_WAITS_MS = [5, 20, 50, 100, 300];

export function sleep(milliseconds: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
}

/** Reads no further than it takes to see that a file is over `limit`, however large it is. */
export function readUpTo(path: string, limit: number = LARGEST_SAVE): Buffer {
  const file = openSync(path, "r");
  try {
    const parts: Buffer[] = [];
    for (let length = 0; length <= limit; ) {
      const read = readSync(file, buffer, 0, buffer.length, null);
      if (read === 0) break;
      parts.push(Buffer.from(buffer.subarray(0, read)));
      length += read;
    }
    return parts.length === 1 ? (parts[0] as Buffer) : Buffer.concat(parts);
  } finally {
    closeSync(file);
  }
}

export function rename(from: string, to: string): void {
  for (const wait of RENAME_WAITS_MS) {
    try {
      renameSync(from, to);
      return;
    } catch (error) {
      if (!PASSING.includes(codeOf(error) ?? "")) throw error;
      sleep(wait);
    }
  }
  renameSync(from, to);
}

/**
 * A file's next content, written beside it. That leaves the old file or the new one, whenever the process dies or
 * the disk fills. The write-file-atomic package is not used, since it takes a short write for a whole one.
 */
export class Draft {
  private readonly target: string;
  private readonly path: string;
  private file: number | null;

  constructor(path: string) {
    const old = statSync(path, { throwIfNoEntry: false });
    // Renaming would replace a file that its owner made read-only, and a link in place of what it leads to.
    if (old) accessSync(path, constants.W_OK);
    if (old && !old.isFile())
      throw new Error(old.isDirectory() ? "it is a folder" : "it is not a plain file");
    this.target = old ? realpathSync(path) : path;
    this.path = join(
      dirname(this.target),
      `.hindsight-${process.pid}-${Math.random().toString(36).slice(2)}.tmp`,
    );
    this.file = openSync(this.path, "wx", old?.mode);
    if (old && process.platform !== "win32") keepMode(this.file, old.mode);
  }

  add(content: string | Uint8Array): void {
    if (this.file !== null) writeFileSync(this.file, content);
  }

  /** Whether a file holds just what the draft does. Either may be too large for memory. */
  equals(path: string): boolean {
    const stats = statSync(path);
    if (!stats.isFile() || stats.size !== statSync(this.path).size) return false;
    const [ours, theirs, other] = [
      openSync(this.path, "r"),
      openSync(path, "r"),
      Buffer.alloc(buffer.length),
    ];
    try {
      for (let read = -1; read !== 0; ) {
        read = readSync(ours, buffer);
        if (!buffer.subarray(0, read).equals(other.subarray(0, readSync(theirs, other)))) return false;
      }
      return true;
    } finally {
      for (const file of [ours, theirs]) closeSync(file);
    }
  }

  commit(path: string = this.target): void {
    if (this.file !== null) fsyncSync(this.file);
    this.close();
    rename(this.path, path);
  }

  /** After `commit` there is nothing left to remove. */
  discard(): void {
    try {
      this.close();
    } finally {
      rmSync(this.path, { force: true });
    }
  }

  private close(): void {
    const { file } = this;
    this.file = null;
    if (file !== null) closeSync(file);
  }
}

/** For Hindsight's own files. One that the user names is an `Output`. */
export function writeAtomically(path: string, content: string | Uint8Array): void {
  const draft = new Draft(path);
  try {
    draft.add(content);
    draft.commit();
  } catch (error) {
    draft.discard();
    throw error;
  }
}

function keepMode(file: number, mode: number): void {
  try {
    fchmodSync(file, mode);
  } catch {
    // Memory sticks and some network drives have no modes.
  }
}
