import type { ChanceOutcome } from "../definition.ts";
import type { Model } from "../model.ts";
import type { Work } from "./chain.ts";
import { meanOf, type Solution } from "./solution.ts";

const SAMPLE = 500;

/**
 * Holds a cached solution against the game at its start, and at a sample of its middles and of its ends. The digest
 * cannot see what a file reads from outside itself, such as a variable of the environment.
 */
export function* stillSolves(model: Model, solution: Solution): Work<boolean> {
  const { positions } = solution;
  const worthOf = ({ state, points = 0 }: ChanceOutcome): number =>
    points + solution.value(positions.find(state));
  const near = (one: number, other: number): boolean =>
    Math.abs(one - other) <= 1e-10 * Math.max(1, Math.abs(one));
  if (!near(meanOf(model.openings(), worthOf), solution.summary.expected)) return false;
  const middles: number[] = [];
  const ends: number[] = [];
  for (let number = 0; number < positions.count; number++)
    (solution.best(number) === undefined ? ends : middles).push(number);
  for (const numbers of [middles, ends]) {
    for (let index = numbers.length - 1; index >= 0; index -= Math.ceil(numbers.length / SAMPLE)) {
      const state = positions.at(numbers[index]!);
      const worths = model.moves(state).map((move) => meanOf(model.outcomes(state, move), worthOf));
      const value =
        worths.length > 0 ? worths.reduce((most, worth) => Math.max(most, worth)) : model.score(state);
      if (!near(value, solution.value(numbers[index]!))) return false;
      yield;
    }
  }
  return true;
}
