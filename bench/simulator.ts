import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { type Finding, node, peakMegabytes, run, SCRATCH, sideBySide, simulation, whole } from "./measure.ts";

const PEERS = fileURLToPath(new URL("peers/", import.meta.url));
const GAMES = 2_000_000;

function preparePeers(): void {
  run(process.env.CXX ?? "c++", ["-O2", "-o", join(SCRATCH, "steward"), join(PEERS, "steward.cpp")]);
  if (!existsSync(join(PEERS, "node_modules", "boardgame.io"))) {
    run(process.execPath, [process.env.npm_execpath ?? "npm", "ci", "--ignore-scripts"], PEERS);
  }
}

/** A peer that scores otherwise than the steward is not playing the same game. */
function speedOfPeer(output: string): number {
  const { gamesPerSecond, meanScore }: { gamesPerSecond: number; meanScore: number } = JSON.parse(output);
  if (Math.abs(meanScore - 2.83) > 0.1) throw new Error(`A peer scored ${meanScore}, not about 2.83.`);
  return gamesPerSecond;
}

export async function simulator(): Promise<Finding[]> {
  preparePeers();
  const speedOf = (call: string, games: number, workers = 1): number =>
    simulation(`${call} --games ${games} --workers ${workers}`).gamesPerSecond;
  const speed = await sideBySide(5, {
    one: () => speedOf("hammurabi --bot steward", GAMES),
    loop: () => speedOfPeer(run(join(SCRATCH, "steward"), [`${GAMES / 2}`])),
    two: () => speedOf("hammurabi --bot steward", 2 * GAMES, 2),
    framework: () => speedOfPeer(node(join(PEERS, "steward.cjs"), "2000")),
  });
  const lead = (what: string, ratio: number, least: number): Finding => [
    what,
    `${ratio.toFixed(2)}x`,
    `at least ${least}x`,
    ratio >= least,
  ];
  const memoryOf = (games: number): number =>
    peakMegabytes(`simulate hammurabi --bot steward --workers 2 --games ${games}`);
  const [few, many] = [memoryOf(100_000), memoryOf(10_000_000)];
  return [
    ["Hammurabi, steward, one worker", `${whole(speed.one)} games/s`],
    lead(`Against a C++ loop, at ${whole(speed.loop)} games/s`, speed.one / speed.loop, 1.2),
    lead(`Against boardgame.io, at ${whole(speed.framework)} games/s`, speed.one / speed.framework, 100),
    lead(`Two workers against one, on ${availableParallelism()} cores`, speed.two / speed.one, 1.7),
    ["Hurkle, halving, one worker", `${whole(speedOf("hurkle --bot halving", GAMES))} games/s`],
    ["Peak memory, 100,000 games on two workers", `${whole(few)} MB`],
    [
      "Peak memory, 10 million games",
      `${whole(many)} MB`,
      "under 200 MB, and within 25%",
      many < Math.min(200, 1.25 * few),
    ],
  ];
}
