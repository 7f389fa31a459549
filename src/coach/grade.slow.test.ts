import { describe, expect, it } from "vitest";
import { playOut } from "../engine/bots.ts";
import { EDITIONS } from "../games/index.ts";
import { readTable } from "../node/tables.ts";
import { asBot, loadCoach } from "./coaches.ts";
import { costOf } from "./cost.ts";
import { gradeOf } from "./grade.ts";

const sum = (parts, field) => parts.reduce((total, part) => total + part[field], 0);

describe.each(EDITIONS)("a review of $game ($rules)", async (edition) => {
  const coach = await loadCoach(edition, readTable);
  const gamesOf = (bot, count) =>
    Array.from({ length: count }, (_, seed) => playOut(edition, `review-${seed}`, bot));

  it("grades the coach as excellent, the plain bot's average game as fair, and the random bot's as poor", async () => {
    const meanGrade = async (bot, count) => {
      const costs = await Promise.all(gamesOf(bot, count).map((match) => costOf(match, readTable)));
      return gradeOf(edition, coach, sum(costs, "cost") / count);
    };
    // A game of Scrap has so many moves that a few give a steady mean.
    const count = edition.game === "scrap" ? 6 : 60;
    expect(await meanGrade(asBot(edition, coach), 2)).toBe("excellent");
    expect(await meanGrade(undefined, count)).toBe(edition.game === "hurkle" ? "excellent" : "fair");
    expect(await meanGrade(edition.bots.random, count)).toBe("poor");
  });
});
