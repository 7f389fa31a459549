import { expect, it } from "vitest";
import { reviewOf } from "../coach/review.ts";
import { converse, manualOf } from "../games/conversations.ts";
import { playOut } from "./bots.ts";
import { readSave } from "./load.ts";
import { Match } from "./match.ts";
import { fieldsInWords, rounded, withDefaults } from "./plain.ts";
import { writeSave } from "./save.ts";
import { Session } from "./session.ts";
import { lookUp } from "./typed-input.ts";

const MOVES = ["rest", "run"];

class Errand extends Match {
  get view() {
    return { stepsLeft: 2 - this.actions.length };
  }
  get prompt() {
    return this.over ? null : { id: "move" };
  }
  legalActions() {
    return MOVES;
  }
  parse(move) {
    const found = lookUp(
      move,
      MOVES.map((name) => ({ name })),
      "a move",
    );
    return found.name ?? found;
  }
  carryOut(move) {
    if (this.view.stepsLeft === 1) this.end({ verdict: "finished", score: move === "run" ? 1 : 0 });
    return [];
  }
}

const ERRAND = withDefaults({
  game: "errand",
  start: (seed) => new Errand(ERRAND, seed),
  movesOf: () => MOVES,
  loadCoach: async () => ({
    best: () => ({ action: "run", value: 1 }),
    worth: ({ stepsLeft }, _prompt, move) => Number(stepsLeft === 2 || move === "run"),
  }),
});

it("gives a game that says the least a bot, saves and a manual", () => {
  const match = playOut(ERRAND, "a");
  expect(readSave(writeSave(match), { editions: [ERRAND] }).moves).toEqual(match.moves);
  expect(manualOf(ERRAND).status({ stepsLeft: 2 })[0].rows).toEqual([["Steps left", "2"]]);
});

it("holds its conversation, where a move's first letters come before a command's", async () => {
  const [typed, said, replies] = [["rules", "re", "ru"], [], []];
  const port = {
    read: async () => typed.shift(),
    say: (passage) => said.push(...passage),
    reply: (passage) => replies.push(passage),
    moved() {},
  };
  const match = ERRAND.start("a");
  await converse(new Session(match), port).hold();
  expect([match.moves, replies.length]).toEqual([["rest", "run"], 1]);
  expect(said.at(-1).text).toBe("The game is over. Score: 1 point.");
});

it("reviews it, with a coach that only values moves", async () => {
  const { skill, decisions } = await reviewOf(playOut(ERRAND, "a", () => "rest"));
  expect([skill, decisions[1].best]).toEqual([-1, "run"]);
  expect(decisions[1].why).toContain("1 point, against 0 points");
});

it("words any plain data", () => {
  expect(fieldsInWords({ dice_left: [], heldCards: [{ rank: 1 / 3 }, "K\u001b"], over: false })).toEqual([
    ["dice left", "none"],
    ["held cards", "(rank 0.3333), K\\u001b"],
    ["over", "no"],
  ]);
  expect([-1234.5, -0.0001, 2].map((value) => rounded(value, 2))).toEqual(["-1,234.5", "0", "2"]);
});
