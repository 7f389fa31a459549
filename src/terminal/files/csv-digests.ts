// A CSV file has no room for a seal, as a web page has. So its digest is kept in the data folder.
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { dataFolder } from "../../node/data-folder.ts";

function recordFor(csv: string): string {
  return join(dataFolder(), "csv-digests", createHash("sha256").update(realpathSync(csv)).digest("hex"));
}

/** The digest of what was last written to a file, or null if that is not known. */
export function digestWritten(csv: string): string | null {
  try {
    return readFileSync(recordFor(csv), "utf8") || null;
  } catch {
    return null;
  }
}

/** Null forgets the file. */
export function keepDigest(csv: string, digest: string | null): void {
  try {
    const record = recordFor(csv);
    if (digest === null) rmSync(record, { force: true });
    else {
      mkdirSync(dirname(record), { recursive: true });
      writeFileSync(record, digest);
    }
  } catch {
    // The result itself is written, and its columns still tell it from most other files.
  }
}
