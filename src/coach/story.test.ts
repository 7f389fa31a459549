import { expect, it } from "vitest";
import { played } from "../../scripts/played.ts";
import { SCRAP } from "../games/scrap/editions.ts";
import { readTable } from "../node/tables.ts";

import { tellReview } from "./story.ts";

it("tells a repeated mistake once, with its count and its whole cost", async () => {
  const match = played(SCRAP, "c");
  const { review, story } = await tellReview(match, readTable);
  const { mistakes } = story;
  const betterMoves = mistakes.map(({ index }) => review.decisions[index].best);
  expect(betterMoves).toEqual(["buy Flashlight", "buy Magnet"]);
  const costs = review.decisions
    .filter(({ mistake, best }) => mistake && best === betterMoves[0])
    .map(({ cost }) => cost);
  const total = costs.reduce((sum, cost) => sum + cost);
  expect(review.decisions[mistakes[0].index].cost).toBe(Math.max(...costs));
  expect(mistakes[0].text).toContain(
    `You passed that up ${costs.length} times, for about ${total.toFixed(1)} days in all.`,
  );
});
