import { expect, test } from "vitest";
import { inThirdPerson, THE_COACH } from "./third-person.ts";

test.each([
  [
    "Year 2: you chose to sell, and your choices cost 1 star.",
    "Year 2: Ada chose to sell, and Ada's choices cost 1 star.",
  ],
  ["Your choices", "Their choices"],
  ["You were lucky. Every guess of yours was good.", "They were lucky. Every guess of theirs was good."],
  ["Your people can plant more land than you own.", "Their people can plant more land than they own."],
  [
    "It holds more than you, which leaves you 3 stars.",
    "It holds more than them, which leaves them 3 stars.",
  ],
  ["The young robots land at the Pit Of Your Dreams.", "The young robots land at the Pit Of Your Dreams."],
])("%s", (text, retold) => {
  expect(inThirdPerson(text, "Ada")).toBe(retold);
  expect(inThirdPerson(text, null)).toBe(text);
});

test("a name stays as it was typed, and only the coach's loses its capital", () => {
  expect(inThirdPerson("Day 1: you chose to leave.", "$& you")).toBe("Day 1: $& you chose to leave.");
  expect(inThirdPerson("Day 1: you chose to leave.", THE_COACH)).toBe("Day 1: the coach chose to leave.");
});
