import { describe, expect, it } from "vitest";
import { playOut } from "../engine/bots.ts";
import { replay, stepsOf } from "../engine/replay.ts";
import { findRules } from "../games/catalog.ts";
import { EDITIONS } from "../games/index.ts";
import { readTable } from "../node/tables.ts";
import { cardBot } from "./cards.ts";
import { asBot, loadCoach } from "./coaches.ts";
import { costOf } from "./cost.ts";
import { reviewOf } from "./review.ts";
import { tellReview } from "./story.ts";

const sum = (parts, field) => parts.reduce((total, part) => total + part[field], 0);
const [HURKLE, GRID] = [findRules("hurkle"), findRules("hurkle", "grid")];

describe.each(EDITIONS)("a review of $game ($rules)", async (edition) => {
  const coach = await loadCoach(edition, readTable);
  const gamesOf = (bot, count) =>
    Array.from({ length: count }, (_, seed) => playOut(edition, `review-${seed}`, bot));

  it("has parts that add up, with luck only where chance had a hand", async () => {
    for (const match of [...gamesOf(undefined, 2), ...gamesOf(edition.bots.random, 2)]) {
      const { expected, skill, luck, score, decisions, lessons } = await reviewOf(match, readTable);
      const steps = stepsOf(match);
      // Each move's luck, worked out from the coach alone.
      const lucks = steps.map(({ view, prompt, action }, index) => {
        const next = steps[index + 1];
        const worth = Math.min(coach.worth(view, prompt, action), coach.best(view, prompt).value);
        return (next ? coach.best(next.view, next.prompt).value : score) - worth;
      });
      for (const [index, decision] of decisions.entries()) {
        expect(decision.luck).toBeCloseTo(lucks[index], 6);
        expect(edition.kinds).toContain(decision.kind);
        expect(decision.why === undefined).toBe(!decision.mistake);
        const chance = steps[index].events.some(({ type }) => edition.voice.chanceEvents.includes(type));
        if (!chance && index + 1 < steps.length)
          expect(Math.abs(decision.luck)).toBeLessThanOrEqual(coach.tolerance);
      }
      expect(luck).toBeCloseTo(
        lucks.reduce((a, b) => a + b),
        6,
      );
      expect(expected + skill + luck).toBeCloseTo(score, 6);
      expect(sum(lessons, "cost")).toBeCloseTo(-skill, 6);
      expect(lessons).toEqual(lessons.toSorted((a, b) => b.cost - a.cost));
      expect((await costOf(match, readTable)).cost).toBeCloseTo(-skill, 6);
    }
  });

  it("is told in whole sentences, in order of cost, with figures that add up", async () => {
    const { scale } = edition.voice;
    for (const match of [...gamesOf(undefined, 2), ...gamesOf(edition.bots.random, 2)]) {
      const { story, review } = await tellReview(match, readTable);
      expect(JSON.stringify(story)).not.toMatch(/NaN|undefined|\.\.|\s\s/);
      expect(sum(story.costs, "cost")).toBeCloseTo(Math.round(-review.skill / scale.step) * scale.step, 6);
      for (const list of [story.costs, story.findings])
        expect(list).toEqual(list.toSorted((a, b) => b.cost - a.cost));
      for (const row of story.costs) {
        expect(sum(row.findings, "cost")).toBeLessThanOrEqual(row.cost + 1e-9);
        expect(row.findings.length > 0 || row.note !== null, row.name).toBe(true);
      }
      for (const { index, cost, fault, answer } of story.findings) {
        expect(Math.abs(cost - review.decisions[index].cost)).toBeLessThan(2 * scale.step);
        expect(fault).not.toMatch(/better|card says/);
        expect(answer).toContain(review.decisions[index].why ?? "The card says");
      }
      expect(story.worst ?? story.findings[0]).toBe(story.findings[0]);
      expect(story.curve.high).toBeLessThanOrEqual(edition.topScore ?? Infinity);
      expect(story.curve.low).toBeGreaterThanOrEqual(0);
    }
  });

  it("blames neither the card's play nor the coach's", async () => {
    const { rules } = await edition.loadCard();
    for (const match of [...gamesOf(cardBot(edition, rules), 2), ...gamesOf(asBot(edition, coach), 1)]) {
      const { story, review } = await tellReview(match, readTable);
      expect([review.advice, story.worst, story.findings]).toEqual([null, null, []]);
      expect(review.decisions.filter(({ mistake }) => mistake)).toEqual([]);
    }
  });
});

describe("the one thing to do next time", () => {
  const [HAMMURABI, SPRINT] = [findRules("hammurabi"), findRules("scrap", "sprint")];
  async function without(edition, id) {
    const { rules } = await edition.loadCard();
    return cardBot(
      edition,
      rules.filter((rule) => rule.id !== id),
    );
  }

  it("is a rule that was left out, even where best play could have made up for it", async () => {
    const { review, story } = await tellReview(
      playOut(HAMMURABI, "a", await without(HAMMURABI, "famine")),
      readTable,
    );
    expect(review.advice).toMatchObject({ rule: "famine", with: [], moves: [2] });
    expect(review.decisions[2].cost).toBeLessThan(0.05);
    // Measured over 10,000 other games, the rule is worth 0.18 stars.
    expect(review.advice.gain).toBeGreaterThan(0.09);
    expect(review.advice.gain).toBeLessThan(0.27);
    expect(story.nextTime.evidence).toMatch(/^You broke this rule once \(Year 1\)\./);
  });

  it("is a rule that was broken in a way of the player's own, with what that lost", async () => {
    const card = await without(HAMMURABI, null);
    const idle = (city, prompt) => (prompt.id === "plant" && city.year < 4 ? 0 : card(city, prompt));
    const { advice, decisions } = await reviewOf(playOut(HAMMURABI, "a", idle), readTable);
    expect(advice.rule).toBe("plant");
    expect(advice.gain).toBeCloseTo(
      sum(
        advice.moves.map((at) => decisions[at]),
        "cost",
      ),
      1,
    );
  });

  it("joins items to paid sites, and says why the coach did worse on that seed", async () => {
    const { review, story } = await tellReview(playOut(SPRINT, "ceo1"), readTable);
    expect([review.advice.rule, ...review.advice.with]).toEqual(["items", "fees"]);
    expect(story.costs[0].findings[0]).toBe(story.worst);
    expect(story.worst.fault).toContain("buy nothing");
    expect(review.coach.score).toBeLessThan(review.score);
    expect(story.coachsGame).toMatch(/In its game luck took \$[\d,]+, and in yours it took \$[\d,]+\.$/);
  });

  it("is a rule of thumb under a rules file, whose costs go by kind", async () => {
    const edition = findRules("hurkle", { game: "hurkle", places: 30, guesses: 4 });
    const { review, story } = await tellReview(
      playOut(edition, "a", ({ guesses }) => guesses.length),
      readTable,
    );
    expect(review.advice).toBeNull();
    expect(story.nextTime).toMatchObject({ topic: "guess", rules: [review.lessons[0].text] });
    expect(story.costs.map(({ name }) => name)).toEqual(["Guess"]);
  });
});

describe("a review of Hurkle", () => {
  const storyOf = async (match) => (await tellReview(match, readTable)).story;
  const seeds = Array.from({ length: 60 }, (_, seed) => `${seed}`);

  it("tells a perfect loser that only luck was against them, also when the coach won", async () => {
    const fromTheRight = ({ guesses }) =>
      ({ 0: 7, 1: guesses[0]?.hint === "left" ? 1 : 9 })[guesses.length] ??
      { left: -1, right: 1 }[guesses[1].hint] + guesses[1].at;
    const seed = seeds.find((seed) => playOut(HURKLE, seed).view.hidingPlace === 5);
    expect(await storyOf(playOut(HURKLE, seed, fromTheRight))).toMatchObject({
      headline:
        "The best guesses win 7 games in 11. Every guess of yours was as good as any. The Hurkle escaped by luck alone.",
      coachsGame:
        "On the same seed, the coach's result was: found. Its moves were no better than yours, only luckier.",
      nothingToMend: "You kept the card, or did as well, and made no mistakes.",
      nextTime: null,
    });
  });

  it("counts places that can be checked on the board", async () => {
    const seed = seeds.find((seed) => playOut(HURKLE, seed).view.hidingPlace === 5);
    const { decisions } = await reviewOf(replay(HURKLE, seed, ["2", "0", "5"]), readTable);
    expect(decisions.map(({ why }) => why)).toEqual([
      "There were 11 places left. Starting at 5, your 3 guesses could check 7 of them; starting at 2, only 6.",
      "The hints had already ruled out 0. There were 8 places left. Starting at 6, your 2 guesses could check 3 of them; starting at 0, only 1.",
      undefined,
    ]);
  });

  it("tells a mistake and a turn of luck as a change in the chance of winning", async () => {
    const seed = seeds.find((seed) => playOut(HURKLE, seed).view.hidingPlace === 5);
    const { worst, turnsOfLuck, nextTime } = await storyOf(replay(HURKLE, seed, ["2", "0", "5"]));
    // 3 of the 8 places that are left can be checked, and 1 after a wasted guess.
    expect(worst.fault).toBe(
      "Guess 2: you chose to guess 0, which took your chance of winning from 38% to 13%.",
    );
    expect(turnsOfLuck[0].text).toMatch(/^Guess 3: .* That took your chance of winning from 13% to 100%\.$/);
    expect(nextTime.evidence).toBe(
      "You broke this rule twice (Guess 1 and Guess 2). Keeping it should gain about 34 wins in 100.",
    );
  });

  it("never speaks of more than a whole win", async () => {
    const games = seeds.map((seed) => playOut(GRID, seed, GRID.bots.random));
    const costs = await Promise.all(games.map((match) => costOf(match, readTable)));
    const worst = games[costs.findIndex(({ cost }) => cost > 1.01)];
    const { curve, ...words } = await storyOf(worst);
    expect(JSON.stringify(words)).not.toMatch(/(?!100%)\d{3}(%| wins)/);
  });
});
