// `careful` through the command, in turns with the first release, which is built from the history for the purpose.
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { COMMAND, type Finding, node, run, SCRATCH, sideBySide, whole } from "./measure.ts";

const FIRST_RELEASE = "48b19b6";
const ROOT = fileURLToPath(new URL("..", import.meta.url));

/** Gives its command. It needs git, tar and a clone with the project's history. */
function buildFirstRelease(): string {
  const folder = join(SCRATCH, "first-release");
  mkdirSync(folder, { recursive: true });
  run("git", ["archive", "--output", join(folder, "source.tar"), FIRST_RELEASE], ROOT);
  run("tar", ["-xf", "source.tar"], folder);
  run(process.execPath, [join("scripts", "ready.js")], folder);
  return join(folder, "dist", "node", "hindsight.js");
}

export async function scrapSpeed(games = 30_000): Promise<Finding[]> {
  const means = new Set<number>();
  function speedOf(command: string): number {
    const call = `simulate scrap --bot careful --seed bench --workers 1 --games ${games} --json`;
    const { gamesPerSecond, bots } = JSON.parse(node(command, ...call.split(" ")));
    means.add(bots[0].meanScore);
    return gamesPerSecond;
  }
  const released = buildFirstRelease();
  const { now, before } = await sideBySide(5, {
    now: () => speedOf(COMMAND),
    before: () => speedOf(released),
  });
  if (means.size > 1) throw new Error("The two do not play the same games: their mean scores differ.");
  return [
    ["Scrap, careful, one worker", `${whole(now)} games/s`],
    [
      `Against the first release, at ${whole(before)} games/s`,
      `${(now / before).toFixed(2)}x`,
      "at least 2.5x",
      now / before >= 2.5,
    ],
  ];
}
