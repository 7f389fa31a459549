import { describe, expect, it } from "vitest";
import { playOut } from "../engine/bots.ts";
import { rulingOf } from "../engine/card.ts";
import { EDITIONS } from "../games/index.ts";
import { readTable } from "../node/tables.ts";
import { gradeAnswer } from "./answer.ts";
import { loadCoach } from "./coaches.ts";
import { costOf } from "./cost.ts";
import { nextOwnPuzzle, positionAt, puzzleId } from "./puzzle-position.ts";
import { puzzleFor, puzzlesOn } from "./puzzles.ts";
import { positionKey } from "./scouting.ts";
import { shortGameOn, tellShortGame } from "./short-game.ts";

describe.each(EDITIONS)("puzzles of $game ($rules)", async (edition) => {
  const [coach, card] = [await loadCoach(edition, readTable), await edition.loadCard()];
  const puzzles = await Promise.all([..."abcdefgh"].map((seed) => puzzleFor(edition, seed, coach)));
  const gradeOf = (position, move, byRule = false) =>
    gradeAnswer(position, coach, [move], { card, byRule }).grade;
  const rulingAt = ({ view, prompt }) => rulingOf(card.rules, view, prompt);

  it("are the same for a seed, and differ between seeds in position and in rule", async () => {
    const again = await puzzleFor(edition, "a", coach);
    expect([again.seed, again.moves]).toEqual([puzzles[0].seed, puzzles[0].moves]);
    expect(new Set(puzzles.map(positionKey)).size).toBeGreaterThan(3);
    const rules = new Set(puzzles.map((position) => rulingAt(position).rule.id));
    expect(rules.size).toBeGreaterThanOrEqual(Math.min(2, card.rules.length));
  });

  it("turn on their answer: most moves fail, and the card's solves them", () => {
    for (const position of puzzles) {
      const { moves, legalMoves } = position;
      const tried = legalMoves.filter((_, index) => index % Math.ceil(legalMoves.length / 24) === 0);
      const grades = tried.flatMap((move) => gradeOf(position, move) ?? []);
      const failures = grades.filter(({ solved }) => !solved);
      expect(failures.length).toBeGreaterThanOrEqual(0.5 * grades.length);
      const [{ best, why }] = failures;
      expect(why).toMatch(/\.$/);
      for (const right of [best, edition.spell(rulingAt(position).action)])
        expect(gradeOf(position, right).solved, `${position.seed}: ${right}`).toBe(true);
      expect([position.moves, position.marks.unaided]).toEqual([moves, true]);
    }
  });

  it("can be set on every rule, in different positions that it decides", async () => {
    for (const rule of card.rules) {
      const positions = await puzzlesOn(rule.id, edition, "lesson", coach, 2);
      expect(new Set(positions.map(positionKey)).size, rule.id).toBe(2);
      for (const position of positions) {
        const { rule: deciding, action } = rulingAt(position);
        expect([deciding.id, gradeOf(position, edition.spell(action), true).solved]).toEqual([rule.id, true]);
      }
    }
  });

  it("end a lesson with a short game, which tells whether the rule was kept", () => {
    const [rule] = card.rules;
    const { match, from, isOver } = shortGameOn(rule, card, edition, "short");
    while (!isOver()) match.play(edition.spell(rulingAt(match).action));
    expect(match.actions.length - from).toBeLessThan(90);
    expect(tellShortGame(match, from, rule.id, card, coach).join()).toMatch(
      /^The rule decided (\d+) moves?, and you kept it in \1\.$/,
    );
  });

  it("come from the rules that a player broke, at moves that broke them", async () => {
    const match = playOut(edition, "b", edition.bots.random);
    const { mistakes, byRule } = await costOf(match, readTable);
    expect(mistakes.length).toBeGreaterThan(0);
    for (const { at, topic } of mistakes) {
      expect(byRule.find(({ id }) => id === topic).broken).toBeGreaterThan(0);
      expect(gradeOf(positionAt(match, at), match.moves[at]).cost).toBeGreaterThan(0);
    }
    expect(puzzleId(match, 1)).toBe(puzzleId(positionAt(match, 1), 1));
    expect(puzzleId(match, 1)).not.toBe(puzzleId(playOut(edition, "c"), 1));
  });

  it("refuse what the game would refuse", () => {
    expect(gradeAnswer(puzzles[0], coach, ["nonsense"])).toHaveProperty("refusal");
  });
});

it("fails an answer that ignores the rule being taught, though the coach would let it pass", async () => {
  const [edition] = EDITIONS;
  const [coach, card] = [await loadCoach(edition, readTable), await edition.loadCard()];
  const position = positionAt(playOut(edition, "a"), 2);
  const solved = (byRule) => gradeAnswer(position, coach, [2000], { card, byRule }).grade.solved;
  expect([solved(false), solved(true)]).toEqual([true, false]);
  const famine = card.rules.find(({ id }) => id === "famine");
  expect(tellShortGame(playOut(edition, "a"), 0, famine.id, card, coach)[0]).toBe(
    "The rule decided 1 move, and you kept it in 0.",
  );
});

it("asks a missed puzzle again after the new ones, or first on a later day, and a solved one never", () => {
  const mistakes = [{ id: "a" }, { id: "b" }];
  const missed = { id: "a", solved: false, at: "2026-12-25T10:00:00Z" };
  const solved = (id) => ({ id, solved: true, at: "2026-12-25T11:00:00Z" });
  const next = (tries, today = "2026-12-25") =>
    nextOwnPuzzle(mistakes, tries, (time) => time.startsWith(today))?.id;
  expect([next([]), next([missed]), next([missed], "2026-12-26")]).toEqual(["a", "b", "a"]);
  expect([next([missed, solved("b")]), next([solved("a"), missed, solved("b")])]).toEqual(["a", undefined]);
});
