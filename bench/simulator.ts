import { availableParallelism } from "node:os";
import { type Finding, peakMegabytes, sideBySide, simulation, whole } from "./measure.ts";

const GAMES = 1_000_000;

export async function simulator(): Promise<Finding[]> {
  const speedOf = (call: string, games: number, workers = 1): number =>
    simulation(`${call} --games ${games} --workers ${workers}`).gamesPerSecond;
  const { one, two, hurkle, scrap } = await sideBySide(3, {
    one: () => speedOf("hammurabi --bot steward", GAMES),
    two: () => speedOf("hammurabi --bot steward", 2 * GAMES, 2),
    hurkle: () => speedOf("hurkle --bot halving", GAMES),
    scrap: () => speedOf("scrap --bot careful", 20_000),
  });
  const memoryOf = (games: number): number =>
    peakMegabytes(`simulate hammurabi --bot steward --workers 2 --games ${games}`);
  const [few, many] = [memoryOf(100_000), memoryOf(10_000_000)];
  return [
    ["Hammurabi, steward, one worker", `${whole(one)} games/s`],
    ["Scrap, careful, one worker", `${whole(scrap)} games/s`],
    ["Hurkle, halving, one worker", `${whole(hurkle)} games/s`],
    [
      `Two workers against one, on ${availableParallelism()} cores`,
      `${(two / one).toFixed(2)}x`,
      "at least 1.7x",
      two >= 1.7 * one,
    ],
    ["Peak memory, 100,000 games on two workers", `${whole(few)} MB`],
    [
      "Peak memory, 10 million games",
      `${whole(many)} MB`,
      "under 200 MB, and within 25%",
      many < Math.min(200, 1.25 * few),
    ],
  ];
}
