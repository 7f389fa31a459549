import { expect, it } from "vitest";
import { readNumber } from "./numbers.ts";

const ACRES = { unit: "acre", max: 147 };

it.each([
  "1000",
  "1,000",
  "1 000",
  "1\u00a0000",
  "+1000",
  "$1000",
  "1000 acres",
  "  1000  ACRES ",
  "１０００",
  "1000.0",
])("reads %j as 1000", (typed) => expect(readNumber(typed, ACRES)).toBe(1000));

it("reads max and all as the question defines them", () => {
  expect([readNumber("MAX", ACRES), readNumber("all", ACRES)]).toEqual([147, 147]);
  expect(readNumber("all", { max: 2800, all: 2000 })).toBe(2000);
});

it.each(["-0", -0])("never gives a negative zero for %j", (typed) => expect(readNumber(typed)).toBe(0));

it.each([
  ["1.000", /two things/],
  ["1,5", /two things/],
  ["10 00", /two things/],
  ["1.5", /Whole numbers only/],
  [".5", /Whole numbers only/],
  [1.5, /Whole numbers only/],
  [Number.NaN, /Whole numbers only/],
  [Number.POSITIVE_INFINITY, /Whole numbers only/],
  ["1e3", /isn't a number/],
  ["0x10", /isn't a number/],
  ["", /isn't a number/],
  ["20 bushels", /counted in acres, not bushels/],
])("refuses %j with the reason", (typed, reason) => {
  expect(readNumber(typed, ACRES).refusal).toMatch(reason);
});
