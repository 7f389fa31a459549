import { grouped } from "../../engine/wording.ts";
import { HAMMURABI } from "../../games/hammurabi/editions.ts";
import type { Hammurabi } from "../../games/hammurabi/hammurabi.ts";
import { type Caller, callText, type Judgement } from "./caller.ts";

type Input = [number, number, number] | [number, number];

interface Exact {
  readonly rule: string;
  /** The plainest come first, since the first wrong one is shown. */
  inputs(): Input[];
  right(game: Hammurabi, input: Input): number;
  /** Inputs on either side of this go through different code, which may each have a fault. */
  side?(input: Input): boolean;
}

const upTo = (last: number): number[] => Array.from({ length: last + 1 }, (_, number) => number);
const POPULATIONS = [100, 99, ...upTo(200).filter((people) => people > 0 && people !== 99 && people !== 100)];

const EXACT = {
  starvationDeaths: {
    rule: "Each person needs 20 bushels. Those who get less starve, and more food brings no benefit.",
    inputs: () =>
      POPULATIONS.flatMap((people) =>
        [
          20 * people,
          10 * people,
          30 * people,
          20 * people - 1,
          20 * people + 1,
          20 * people - 20,
          21,
          19,
          0,
        ].map((bushels): Input => [people, bushels]),
      ),
    right: (game, [people, bushels]) => game.starvationDeaths(people, bushels),
    side: ([people, bushels]) => bushels > 20 * people,
  },
  uprising: {
    rule: "There is an uprising when more than 45% of the people starve, and only then.",
    inputs: () => POPULATIONS.flatMap((people) => upTo(people).map((starved): Input => [people, starved])),
    right: (game, [people, starved]) => Number(game.uprising(people, starved)),
  },
  immigrants: {
    rule: "The newcomers number (20 * acres + grain) / (100 * population) + 1, in whole numbers.",
    inputs: () =>
      POPULATIONS.flatMap((people) =>
        [1000, 1, 437, 1500].flatMap((acres) =>
          [2800, 1, 999, 10_000].map((grain): Input => [people, acres, grain]),
        ),
      ),
    right: (game, [people, acres, grain = 0]) => game.immigrants(people, acres, grain),
  },
} as const satisfies Record<string, Exact>;

export type ExactName = keyof typeof EXACT;

export const isExact = (name: string): name is ExactName => name in EXACT;

function orderings(places: readonly number[]): number[][] {
  if (places.length === 0) return [[]];
  return places.flatMap((first) =>
    orderings(places.filter((at) => at !== first)).map((rest) => [first, ...rest]),
  );
}

/** Holds a calculation that draws no luck against our own game's. */
export async function judgeExact(id: ExactName, caller: Caller): Promise<Judgement> {
  const exact: Exact = EXACT[id];
  const game = HAMMURABI.start("check") as Hammurabi;
  const inputs = exact.inputs();
  const expected = inputs.map((input) => exact.right(game, input));
  const allRight = (results: number[]): boolean => results.every((result, at) => result === expected[at]);
  const results = await caller.each(inputs);
  if (allRight(results)) return { holds: `Right on all ${grouped(inputs.length)} inputs.` };

  for (const order of orderings(upTo(caller.arity - 1)).slice(1)) {
    const reordered = await caller
      .each(inputs.map((input) => order.map((at) => input[at] ?? 0)))
      .catch(() => null);
    if (reordered && allRight(reordered))
      return {
        holds: `Right on all ${grouped(inputs.length)} inputs, though its arguments are in another order.`,
        order,
      };
  }

  const wrong = inputs.filter((_, at) => results[at] !== expected[at]).length;
  const first = inputs.findIndex((_, at) => results[at] !== expected[at]);
  const [before = [], input = [0, 0] as Input] = [inputs[first - 1], inputs[first]];
  const [alone] = await caller.each([input]);
  const after =
    alone === results[first] ? "" : ` after other calls, the last ${callText(caller.name, before)}`;
  const shown = (result: number | undefined): string => String(id === "uprising" ? result === 1 : result);
  const second = inputs.findIndex(
    (one, at) => results[at] !== expected[at] && exact.side?.(one) !== exact.side?.(input),
  );
  const also =
    second < 0
      ? ""
      : ` (and ${callText(caller.name, inputs[second] ?? [])} gave ${results[second]} in place of ${expected[second]})`;
  return {
    fault: {
      rule: exact.rule,
      shownBy: callText(caller.name, input) + after,
      expected: shown(expected[first]),
      got: shown(results[first]) + also,
    },
    close: wrong < 0.4 * inputs.length && new Set(results).size > 1,
    blame: { part: "result", input },
  };
}
