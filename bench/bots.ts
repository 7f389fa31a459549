// Bots that are programs, and leagues.
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { League } from "../src/simulation/league/league.ts";
import { COMMAND, type Finding, node, SCRATCH, sideBySide, simulation, whole } from "./measure.ts";

const EXAMPLES = fileURLToPath(new URL("../examples/", import.meta.url));

export async function programs(): Promise<Finding[]> {
  const starter = readFileSync(join(EXAMPLES, "starter.py"), "utf8");
  const thinker = starter.replace(/^def choose.*\r?\n/m, (head) => `${head}    sum(range(50_000))\n`);
  if (thinker === starter) throw new Error("The starter has no function `choose`.");
  writeFileSync(join(SCRATCH, "starter.py"), starter);
  writeFileSync(join(SCRATCH, "thinker.py"), thinker);
  const speedOf = (bot: string, games: number, workers: number): number =>
    simulation(`hammurabi --bot ${bot} --games ${games} --workers ${workers}`).gamesPerSecond;
  const { plain, one, two } = await sideBySide(3, {
    plain: () => speedOf("starter.py", 1000, 1),
    one: () => speedOf("thinker.py", 100, 1),
    two: () => speedOf("thinker.py", 100, 2),
  });
  return [
    ["Hammurabi, the Python starter, one worker", `${whole(plain)} games/s`],
    [
      "A Python bot that thinks, two workers against one",
      `${(two / one).toFixed(2)}x`,
      "at least 1.5x",
      two >= 1.5 * one,
    ],
  ];
}

/** Of every nine entries, four are in Python, two in Java, two in JavaScript and one in TypeScript. */
const ENDINGS = ["py", "java", "mjs", "ts", "py", "py", "java", "py", "mjs"];

function classOf(size: number): string {
  const folder = `class-${size}`;
  mkdirSync(join(SCRATCH, folder));
  for (let student = 0; student < size; student++) {
    const ending = ENDINGS[student % ENDINGS.length];
    const model = ending === "py" ? "starter.py" : ending === "java" ? "Starter.java" : "tyrant.js";
    copyFileSync(join(EXAMPLES, model), join(SCRATCH, folder, `student-${student}.${ending}`));
  }
  return folder;
}

function timedLeague(folder: string, ...flags: string[]): { seconds: number; table: string } {
  const began = performance.now();
  const { entries, confined }: League = JSON.parse(
    node(COMMAND, "league", "hammurabi", folder, "--seed", "bench", "--json", ...flags),
  );
  if (confined === flags.includes("--trust")) throw new Error("The league was not run as it was asked.");
  if (entries.some(({ failures, forfeit }) => failures > 0 || forfeit)) throw new Error("An entry failed.");
  return { seconds: (performance.now() - began) / 1000, table: JSON.stringify(entries) };
}

export async function league(): Promise<Finding[]> {
  const few = classOf(4);
  const tables = new Set<string>();
  function secondsOf(...flags: string[]): number {
    const { seconds, table } = timedLeague(few, ...flags);
    tables.add(table);
    return seconds;
  }
  const { confined, trusted } = await sideBySide(5, {
    confined: () => secondsOf(),
    trusted: () => secondsOf("--trust"),
  });
  if (tables.size > 1) throw new Error("Confinement changed the results.");
  return [
    ["A class of 30 in four languages, 1,000 games each", `${timedLeague(classOf(30)).seconds.toFixed(0)} s`],
    [
      `One entry in each language: ${confined.toFixed(1)} s confined, against ${trusted.toFixed(1)} s with --trust`,
      `${(confined / trusted).toFixed(2)}x`,
      "at most 1.1x",
      confined <= 1.1 * trusted,
    ],
  ];
}
