import { createHash } from "node:crypto";
import { readFileSync, statSync } from "node:fs";
import { causeOf } from "../../node/errors.ts";
import { WrongCall } from "../arguments/wrong-call.ts";
import { holdsAFile } from "./csv.ts";
import { writeAtomically } from "./disk.ts";

const LARGEST_PAGE = 20_000_000;

/** A page's last line, by which one that nobody has edited is known. */
function sealOf(page: string): string {
  return `<!-- Hindsight ${createHash("sha256").update(page).digest("hex").slice(0, 16)} -->\n`;
}

function isUnedited(path: string): boolean {
  if (statSync(path).size > LARGEST_PAGE) return false;
  const text = readFileSync(path, "utf8").replaceAll("\r\n", "\n");
  const page = text.slice(0, -sealOf("").length);
  return text === "" || text === page + sealOf(page);
}

/** A web page to be written. Make it before the work begins: it refuses a path that holds somebody's own work. */
export class PageFile {
  private readonly path: string;

  constructor(path: string) {
    this.path = path;
    this.guard();
  }

  write(page: string): void {
    this.guard();
    try {
      writeAtomically(this.path, page + sealOf(page));
    } catch (error) {
      throw new Error(`Cannot write ${this.path}: ${causeOf(error)}.`);
    }
  }

  private guard(): void {
    if (holdsAFile(this.path) && !isUnedited(this.path))
      throw new WrongCall(
        `${this.path} already exists, and is not an unedited page of ours. Pick another name.`,
      );
  }
}
