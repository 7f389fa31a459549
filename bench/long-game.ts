import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { playOut } from "../src/engine/bots.ts";
import { orThrow } from "../src/engine/refusal.ts";
import { replay } from "../src/engine/replay.ts";
import { writeSave } from "../src/engine/save.ts";
import { SCRAP } from "../src/games/scrap/editions.ts";
import {
  COMMAND,
  type Finding,
  milliseconds,
  node,
  peakMegabytes,
  SCRATCH,
  sideBySide,
  whole,
} from "./measure.ts";

const MOVES = 70_000;

/** Saves a legal game that chooses its route `repeats` times before it plays, and gives the file's name. */
function saveDithering(repeats: number): string {
  // A longer name would take the file past the 1 MB that a save may be.
  const dithering = Array.from({ length: repeats }, () => "route Home");
  const match = orThrow(replay(SCRAP, "bench", [...dithering, ...playOut(SCRAP, "bench").moves]));
  const name = `long-${repeats}.json`;
  writeFileSync(join(SCRATCH, name), writeSave(match));
  return name;
}

export async function longGame(): Promise<Finding[]> {
  const [quarterFile, fullFile] = [saveDithering(MOVES / 4), saveDithering(MOVES)];
  const findings: Finding[] = [];
  for (const command of ["replay", "review"]) {
    const { quarter, full } = await sideBySide(3, {
      quarter: () => milliseconds(() => node(COMMAND, command, quarterFile)),
      full: () => milliseconds(() => node(COMMAND, command, fullFile)),
    });
    const megabytes = peakMegabytes(`${command} ${fullFile}`);
    findings.push(
      [`${command}: ${whole(MOVES)} moves`, `${whole(full)} ms`],
      // Linear time gives 4 at most, and quadratic time up to 16.
      ["Against a quarter as many", `${(full / quarter).toFixed(1)}x`, "at most 5x", full <= 5 * quarter],
      ["Its peak memory", `${whole(megabytes)} MB`, "under 300 MB", megabytes < 300],
    );
  }
  return findings;
}
