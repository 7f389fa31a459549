// Bots that are programs, and leagues.
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { League } from "../src/simulation/league/league.ts";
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

const ENDINGS = ["py", "java", "mjs", "ts"];

/** What confinement costs a league. Its games are fewer than usual, so its share of starting is larger. */
export async function confinement(): Promise<Finding[]> {
  mkdirSync(join(SCRATCH, "entries"));
  for (const [index, ending] of ENDINGS.entries()) {
    const model = ending === "py" ? "starter.py" : ending === "java" ? "Starter.java" : "tyrant.js";
    copyFileSync(join(EXAMPLES, model), join(SCRATCH, "entries", `student-${index}.${ending}`));
  }
  const tables = new Set<string>();
  const secondsOf = (...flags: string[]): number =>
    milliseconds(() => {
      const { entries, confined }: League = JSON.parse(
        node(
          COMMAND,
          "league",
          "hammurabi",
          "entries",
          "--games",
          "400",
          "--seed",
          "bench",
          "--json",
          ...flags,
        ),
      );
      if (confined === flags.includes("--trust")) throw new Error("The league was not run as it was asked.");
      if (entries.some(({ failures, forfeit }) => failures > 0 || forfeit))
        throw new Error("An entry failed.");
      tables.add(JSON.stringify(entries));
    }) / 1000;
  const { confined, trusted } = await sideBySide(3, {
    confined: () => secondsOf(),
    trusted: () => secondsOf("--trust"),
  });
  if (tables.size > 1) throw new Error("Confinement changed the results.");
  return [
    [`A league of ${ENDINGS.length} in four languages, 400 games each, confined`, `${confined.toFixed(1)} s`],
    [
      `Against ${trusted.toFixed(1)} s with --trust`,
      `${(confined / trusted).toFixed(2)}x`,
      "at most 1.1x",
      confined <= 1.1 * trusted,
    ],
  ];
}
