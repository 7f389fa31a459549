// Solving on load, beside the shipped tables: its time, its memory and what its play gives up.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { asBot } from "../src/coach/coaches.ts";
import type { Coach } from "../src/engine/coach.ts";
import type { Edition } from "../src/engine/edition.ts";
import { HAMMURABI } from "../src/games/hammurabi/editions.ts";
import { SCRAP } from "../src/games/scrap/editions.ts";
import { readTable } from "../src/node/tables.ts";
import { gamesOf, leadOf, meanInReviews, meanOf, scoreOf } from "./games.ts";
import { type Finding, percent, run, SCRATCH, whole } from "./measure.ts";

const HERE = fileURLToPath(new URL(".", import.meta.url));

function solveApart(
  { game }: Edition,
  how: string,
): { seconds: number; megabytes: number; table: Uint8Array } {
  const file = join(SCRATCH, `${game}-${how}.bin`);
  const took = run(process.execPath, ["--import", "tsx", "solve-apart.ts", game, how, file], HERE);
  return { ...JSON.parse(took), table: readFileSync(file) };
}

/** `most` is the share of the shipped table's time that solving may take. `loss` compares the two coaches' play. */
async function onLoad(
  edition: Edition,
  most: number,
  loss: (quick: Coach, shipped: Coach) => Finding,
): Promise<Finding[]> {
  const [{ seconds, megabytes, table }, full] = [
    solveApart(edition, "on-load"),
    solveApart(edition, "shipped"),
  ];
  const [quick, shipped] = [await edition.loadCoach(async () => table), await edition.loadCoach(readTable)];
  const share = seconds / full.seconds;
  return [
    [
      `${edition.title}: solving on load, against ${full.seconds.toFixed(0)} s for the shipped table`,
      `${seconds.toFixed(1)} s, ${percent(share)}`,
      `at most ${percent(most)}`,
      share <= most,
    ],
    ["Its peak memory", `${whole(megabytes)} MB`, "under 500 MB", megabytes < 500],
    ["Its tolerance", `${quick.tolerance}`],
    loss(quick, shipped),
  ];
}

function starsLost(quick: Coach, shipped: Coach): Finding {
  const gamesWith = (coach: Coach): ReturnType<typeof gamesOf> =>
    gamesOf(HAMMURABI, "solving", 10_000, asBot(HAMMURABI, coach));
  const { mean, text } = leadOf(gamesWith(shipped), gamesWith(quick));
  return ["Stars that its play loses to the shipped table", text, "at most 0.02", mean <= 0.02];
}

/** What its choices cost by the shipped table is the loss in mean score, without the noise of the dice. */
function daysLost(quick: Coach, shipped: Coach): Finding {
  const games = gamesOf(SCRAP, "solving", 200, asBot(SCRAP, quick));
  const { mean } = meanInReviews("cost", games, shipped);
  const share = mean / meanOf(games.map(scoreOf)).mean;
  return ["Days that its play loses", `${mean.toFixed(2)}, ${percent(share)}`, "at most 2%", share <= 0.02];
}

export async function solving(): Promise<Finding[]> {
  return [...(await onLoad(HAMMURABI, 0.1, starsLost)), ...(await onLoad(SCRAP, 0.25, daysLost))];
}
