import { closeSync, existsSync, openSync, statSync, writeFileSync } from "node:fs";
import type { Edition } from "../../engine/edition.ts";
import { nthSeed } from "../../engine/seeds.ts";
import type { Batch } from "../../simulation/batch.ts";
import { causeOf, WrongCall } from "../failure.ts";
import { readCapped } from "./disk.ts";

const HEADER = "seed,bot,verdict,score\n";

/** Users' text as a cell. A spreadsheet would run it as a formula if it began with one of these signs. */
export function cell(text: string): string {
  const inert = /^\s*[=+\-@\uff1d\uff0b\uff0d\uff20]|^[\t\r\n]/.test(text) ? `'${text}` : text;
  return /[",;\t\r\n]/.test(inert) ? `"${inert.replaceAll('"', '""')}"` : inert;
}

/** A row for each game of a simulation, written as the games are played. */
export class CsvFile {
  private readonly path: string;
  private readonly edition: Edition;
  private readonly bots: readonly string[];
  private readonly seed: string;
  private file: number | undefined;

  constructor(path: string, edition: Edition, bots: readonly string[], seed: string) {
    this.path = path;
    this.edition = edition;
    this.bots = bots.map(cell);
    this.seed = seed;
    const start =
      existsSync(path) && statSync(path).isFile() ? readCapped(path).toString("utf8", 0, 100).trim() : "";
    if (start !== "" && !start.startsWith(HEADER.trim())) {
      throw new WrongCall(
        `${path} already exists, and is not from an earlier simulation. Pick another name.`,
      );
    }
  }

  write({ from, to, scores, verdicts }: Batch): void {
    // Excel takes a file for UTF-8 only if it has a byte order mark, which most scripts would rather not meet.
    const mark = /[\u0080-\uffff]/.test(this.seed + this.bots.join()) ? "\ufeff" : "";
    let rows = from === 0 ? mark + HEADER : "";
    let entry = 0;
    for (let game = from; game < to; game++) {
      const seed = cell(nthSeed(this.seed, game));
      for (const bot of this.bots) {
        rows += `${seed},${bot},${this.edition.verdicts[verdicts[entry] ?? 0]},${scores[entry]}\n`;
        entry++;
      }
    }
    try {
      // Opened only now, so that a bot that fails to load leaves the last run's file alone.
      this.file ??= openSync(this.path, "w");
      writeFileSync(this.file, rows);
    } catch (error) {
      throw new Error(`Cannot write ${this.path}: ${causeOf(error)}.`);
    }
  }

  close(): void {
    if (this.file !== undefined) closeSync(this.file);
  }
}
