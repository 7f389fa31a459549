import { expect, test } from "vitest";
import { luckCorrectionOf } from "../src/coach/luck-correction.ts";
import { playOut } from "../src/engine/bots.ts";
import { EDITIONS } from "../src/games/index.ts";
import { readTable } from "../src/node/tables.ts";

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

test.each(EDITIONS.flatMap((edition) => [edition.plainBot, "random"].map((bot) => ({ edition, bot }))))(
  "$edition.game, $edition.rules, $bot: the correction averages 0, also where games are broken off",
  async ({ edition, bot }) => {
    const coach = await edition.loadCoach(readTable);
    const lucks = Array.from({ length: 600 }, (_, game) =>
      luckCorrectionOf(playOut(edition, `fair ${game}`, edition.bots[bot], 2 + (game % 60)), coach),
    );
    const error = Math.sqrt(mean(lucks.map((luck) => luck * luck)) / lucks.length);
    expect(Math.abs(mean(lucks))).toBeLessThanOrEqual(3.5 * error + 1e-12);
  },
);
