import { isUtf8 } from "node:buffer";
import { createWriteStream, mkdirSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import { text } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { crc32 } from "node:zlib";
import yauzl, { type Entry, type ZipFile } from "yauzl";
import { type Refusal, refuse } from "../../engine/refusal.ts";
import { grouped, quoted } from "../../engine/wording.ts";
import { causeOf, codeOf } from "../../node/errors.ts";
import { throwIfDiskIsFull } from "./files.ts";

export interface Limits {
  readonly files: number;
  readonly megabytes: number;
}

/** What has been unpacked against some limits, by one archive or by several. */
export class Allowance {
  private readonly limits: Limits;
  private files = 0;
  private bytes = 0;

  constructor(limits: Limits) {
    this.limits = limits;
  }

  take(bytes: number): void {
    const { files, megabytes } = this.limits;
    this.bytes += bytes;
    if (++this.files > files) throw new Error(`it holds over ${grouped(files)} files`);
    if (this.bytes > megabytes * 2 ** 20) throw new Error(`it would take over ${grouped(megabytes)} MB`);
  }
}

/** Entries that are never unpacked count only against this. */
const MOST_ENTRIES = 200_000;
const CLUTTER = /(^|\/)(__MACOSX|\.git|\.?venv|\._[^/]*)(\/|$)/;
const UTF8_FLAG = 0x800;
const LONGEST_LINK = 4096;

export const isZip = (name: string): boolean => /\.zip$/i.test(name);

const modeOf = (entry: Entry): number => entry.externalFileAttributes >>> 16;
const isLink = (entry: Entry): boolean => (modeOf(entry) & 0o170000) === 0o120000;
const reachesOutside = (name: string): Error =>
  new Error(`its entry ${quoted(name)} reaches outside its folder`);

function nameOf({ fileNameRaw, extraFields }: Entry): string {
  // macOS writes names in UTF-8 without saying so.
  const name = yauzl.getFileNameLowLevel(
    isUtf8(fileNameRaw) ? UTF8_FLAG : 0,
    fileNameRaw,
    extraFields,
    false,
  );
  if (yauzl.validateFileName(name) !== null) throw reachesOutside(name);
  return name;
}

/** The files and folders to make. All are judged before any is made, and a link never is. */
async function contentsOf(zip: ZipFile, allowance: Allowance): Promise<Map<string, Entry>> {
  if (zip.entryCount > MOST_ENTRIES) throw new Error(`it holds over ${grouped(MOST_ENTRIES)} entries`);
  const contents = new Map<string, Entry>();
  for await (const entry of zip.eachEntry()) {
    const name = nameOf(entry);
    if (CLUTTER.test(name)) continue;
    if (entry.isEncrypted()) throw new Error("it needs a password");
    allowance.take(entry.uncompressedSize);
    if (!isLink(entry)) contents.set(name, entry);
    else {
      const target =
        entry.uncompressedSize > LONGEST_LINK ? "/" : await text(await zip.openReadStreamPromise(entry));
      if (posix.isAbsolute(target) || /^\.\.(\/|$)/.test(posix.join(posix.dirname(name), target)))
        throw reachesOutside(name);
    }
  }
  return contents;
}

/** yauzl holds an entry to its stated size, but leaves the checksum to its caller. */
async function extract(zip: ZipFile, entry: Entry, path: string): Promise<void> {
  let sum = 0;
  async function* summed(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
    for await (const chunk of chunks) {
      sum = crc32(chunk, sum);
      yield chunk;
    }
  }
  const mode = 0o600 | (modeOf(entry) & 0o100);
  await pipeline(await zip.openReadStreamPromise(entry), summed, createWriteStream(path, { mode }));
  if (sum !== entry.crc32) throw new Error("it is damaged");
}

/** Null once it is unpacked. A refusal can follow the archive's name. */
export async function unzip(path: string, folder: string, allowance: Allowance): Promise<Refusal | null> {
  let zip: ZipFile | undefined;
  try {
    zip = await yauzl.openPromise(path, { decodeStrings: false, autoClose: false });
    for (const [name, entry] of await contentsOf(zip, allowance)) {
      const isFolder = name.endsWith("/");
      mkdirSync(isFolder ? join(folder, name) : dirname(join(folder, name)), { recursive: true });
      if (!isFolder) await extract(zip, entry, join(folder, name));
    }
    return null;
  } catch (error) {
    throwIfDiskIsFull(error);
    const cause = zip || codeOf(error) ? causeOf(error) : "it is cut short, or not a zip";
    return refuse(`cannot be unpacked: ${cause.replace(/\.$/, "")}.`);
  } finally {
    zip?.close();
  }
}
