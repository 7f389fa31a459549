import { spawn } from "node:child_process";
import { readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { asBot, loadCoach } from "../src/coach/coaches.ts";
import { playOut } from "../src/engine/bots.ts";
import { editionTitle } from "../src/engine/edition.ts";
import type { Match } from "../src/engine/match.ts";
import { rewind } from "../src/engine/replay.ts";
import { writeSave } from "../src/engine/save.ts";
import { EDITIONS } from "../src/games/index.ts";
import { readTable } from "../src/node/tables.ts";
import {
  COMMAND,
  type Finding,
  milliseconds,
  node,
  SCRATCH,
  sideBySide,
  simulation,
  whole,
} from "./measure.ts";

/** From typing `hint` to its answer, in a new process, so that loading the coach and its table counts. */
async function toHint(save: string): Promise<number> {
  writeFileSync(join(SCRATCH, "hint.json"), save);
  const child = spawn(process.execPath, [COMMAND, "resume", "hint.json", "--json"], { cwd: SCRATCH });
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  await lines.next();
  const began = performance.now();
  child.stdin.end("hint\n");
  const { value } = await lines.next();
  if (!JSON.parse(value).hint) throw new Error(`No hint came: ${value}`);
  return performance.now() - began;
}

/** The longest wait for a hint, early, midway and late in a game, and the wait for its review. */
async function waits(match: Match): Promise<{ hint: number; review: number }> {
  writeFileSync(join(SCRATCH, "review.json"), writeSave(match));
  const hintAt = (share: number): Promise<number> =>
    toHint(writeSave(rewind(match, Math.floor(share * match.moves.length))));
  const { review, ...hints } = await sideBySide(3, {
    early: () => hintAt(0),
    midway: () => hintAt(0.5),
    late: () => hintAt(0.85),
    review: () => milliseconds(() => node(COMMAND, "review", "review.json")),
  });
  return { hint: Math.max(...Object.values(hints)), review };
}

export async function coach(): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const edition of EDITIONS) {
    // The coach's own games are the longest, and a plain bot's leave the most to weigh. The slower counts.
    const own = await waits(playOut(edition, "bench", asBot(edition, await loadCoach(edition, readTable))));
    const plain = await waits(playOut(edition, "bench"));
    const [hint, review] = [Math.max(own.hint, plain.hint), Math.max(own.review, plain.review)];
    findings.push(
      [`${editionTitle(edition)}: the first hint`, `${whole(hint)} ms`, "at most 200 ms", hint <= 200],
      [`${editionTitle(edition)}: a review`, `${whole(review)} ms`, "at most 2,000 ms", review <= 2000],
    );
  }
  for (const [call, least] of [
    ["hammurabi --games 1000", 200],
    ["hammurabi --rules 1978 --games 1000", 200],
    ["hammurabi --rules merchant --games 1000", 200],
    ["scrap --games 60", 5],
    ["scrap --rules sprint --games 300", 5],
  ] as const) {
    const { game, rules, gamesPerSecond } = simulation(`${call} --bot coach --workers 1`);
    findings.push([
      `The bot on one core: ${game}, ${rules}`,
      `${whole(gamesPerSecond)} games/s`,
      `at least ${least}`,
      gamesPerSecond >= least,
    ]);
  }
  const tables = new URL("../tables/", import.meta.url);
  for (const name of readdirSync(tables)) {
    const { size } = statSync(new URL(name, tables));
    findings.push([name, `${whole(size / 1000)} kB`, "at most 1,500 kB", size <= 1_500_000]);
  }
  return findings;
}
