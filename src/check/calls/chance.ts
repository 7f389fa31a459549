import { grouped } from "../../engine/wording.ts";
import { type Caller, callText, type Draws, type Judgement } from "./caller.ts";

/**
 * Why a correct solution is not accused. A result that the rule forbids is proof in itself. The only other
 * evidence is a share that lies more than TOLERANCE from its odds. By Hoeffding's inequality, independent draws
 * do that with a chance below 2 exp(-2 DRAWS TOLERANCE²), which is 2.3e-7, and a solution faces 15 such shares.
 * Odds that are a whole point off get through with a chance below exp(-2 DRAWS (0.01 - TOLERANCE)²), or 3e-16.
 */
export const DRAWS = 500_000;
export const TOLERANCE = 0.004;
/** Enough for the calls that look only for a forbidden result. */
const FEW_DRAWS = 2000;

type Mismatch = readonly [expected: string, got: string];

interface Chance {
  readonly rule: string;
  /** The odds are judged on the first. */
  readonly inputs: readonly (readonly number[])[];
  allows(result: number, amount: number): boolean;
  allowed(amount: number): string;
  odds(counts: Draws["counts"], amount: number): Mismatch | undefined;
}

const percent = (share: number): string => `${Number((100 * share).toFixed(1))}%`;
const total = (counts: Iterable<number>): number => [...counts].reduce((sum, times) => sum + times, 0);
const between = (least: number, most: number): number[] =>
  Array.from({ length: most - least + 1 }, (_, step) => least + step);

function strikes(counts: Draws["counts"], what: string, odds: number): Mismatch | undefined {
  const share = 1 - (counts.get(0) ?? 0) / DRAWS;
  if (Math.abs(share - odds) <= TOLERANCE) return undefined;
  return [`${what} in ${percent(odds)} of the calls`, percent(share)];
}

function evenly(counts: Draws["counts"], results: readonly number[]): Mismatch | undefined {
  const odds = 1 / results.length;
  const missing = results.filter((result) => !counts.has(result));
  const shareOf = (result: number): number => (counts.get(result) ?? 0) / DRAWS;
  const uneven = results.find((result) => Math.abs(shareOf(result) - odds) > TOLERANCE);
  if (uneven === undefined) return undefined;
  return [
    `each of ${results.join(", ")} in ${percent(odds)} of the calls`,
    missing.length > 0 ? `never ${missing.join(" or ")}` : `${uneven} in ${percent(shareOf(uneven))}`,
  ];
}

const harvestOf = (inputs: number[][], acresIn: (amount: number) => number): Chance => ({
  rule: "Each planted acre yields the same whole number of bushels, drawn evenly from 1 to 6.",
  inputs,
  allows: (result, amount) => between(1, 6).includes(result / acresIn(amount)),
  allowed: (amount) => `${acresIn(amount)} times a whole number from 1 to 6`,
  odds: (counts, amount) =>
    evenly(
      counts,
      between(1, 6).map((perAcre) => perAcre * acresIn(amount)),
    ),
});

const CHANCES = {
  plagueDeaths: {
    rule: "A plague comes with a chance of 15%, and kills half of the people.",
    inputs: [[100], [37], [250]],
    allows: (dead, people) => dead === 0 || dead === Math.floor(people / 2) || dead === Math.ceil(people / 2),
    allowed: (people) => `0 or half of ${people}`,
    odds: (counts) => strikes(counts, "a plague", 0.15),
  },
  harvest: harvestOf(
    [
      [100, 200],
      [38, 76],
      [1000, 2000],
    ],
    (acres) => acres,
  ),
  grainEatenByRats: {
    rule: "Rats come with a chance of 40%, and eat between 10% and 30% of the grain.",
    inputs: [[10_000], [2800], [100]],
    // Arithmetic in doubles can put a share one bushel beyond either end.
    allows: (eaten, grain) => eaten === 0 || (eaten >= grain / 10 - 1 && eaten <= (3 * grain) / 10 + 1),
    allowed: (grain) => `0, or ${grain / 10} to ${(3 * grain) / 10}`,
    odds(counts, grain) {
      const shares = [...counts.keys()].filter((eaten) => eaten > 0).map((eaten) => eaten / grain);
      const [least, most] = [Math.min(...shares), Math.max(...shares)];
      // If the last point at an end comes once in 1,000 infestations, it is missed with a chance below 1e-86.
      const narrow = least > 0.1095 || most < 0.2905;
      const range: Mismatch = ["shares from 10% to 30%", `${percent(least)} to ${percent(most)}`];
      return strikes(counts, "rats", 0.4) ?? (narrow ? range : undefined);
    },
  },
  newCostOfLand: {
    rule: "The price of land is drawn evenly from 17 to 23.",
    inputs: [[]],
    allows: (price) => between(17, 23).includes(price),
    allowed: () => "17 to 23",
    odds: (counts) => evenly(counts, between(17, 23)),
  },
} as const satisfies Record<string, Chance>;

/** A `harvest` with one argument may take it for the seed, at 2 bushels an acre. */
const HARVEST_OF_SEED = harvestOf([[100], [38], [1000]], (seed) => seed / 2);

function spread(counts: Draws["counts"]): string {
  const results = [...counts.keys()].sort((a, b) => a - b);
  if (results.length <= 9) return results.join(", ");
  const others = results.filter((result) => result !== 0);
  return `${counts.has(0) ? "0, or " : ""}${others[0]} to ${others.at(-1)}`;
}

async function judge(chance: Chance, caller: Caller): Promise<Judgement> {
  let close = true;
  for (const [at, whole] of chance.inputs.entries()) {
    const input = whole.slice(0, caller.arity);
    const [amount = 0] = input;
    const draws = at === 0 ? DRAWS : FEW_DRAWS;
    const { counts, changes } = await caller.tally(input, draws);
    const allowed = total([...counts].map(([result, times]) => (chance.allows(result, amount) ? times : 0)));
    close &&= counts.size > 1 && allowed > 0.6 * draws;
    let mismatch: Mismatch | undefined;
    if (allowed < draws) mismatch = [chance.allowed(amount), spread(counts)];
    else if (at === 0) mismatch = chance.odds(counts, amount);
    if (!mismatch) continue;
    if (allowed === draws && changes < draws / 100 && caller.seedsFromClock)
      return {
        unchecked:
          "Calls in quick succession repeat each other, as when each seeds a Random from the clock. Make one Random, with no seed.",
      };
    const [expected, got] = mismatch;
    const shownBy = `${callText(caller.name, input)}, called ${grouped(total(counts.values()))} times`;
    return { fault: { rule: chance.rule, shownBy, expected, got }, close };
  }
  return { holds: `Its results and their odds are right over ${grouped(DRAWS)} calls.` };
}

/** Holds a calculation that draws luck against its odds. */
export async function judgeChance(id: keyof typeof CHANCES, caller: Caller): Promise<Judgement> {
  const judgement = await judge(CHANCES[id], caller);
  if (id !== "harvest" || caller.arity > 1 || !("fault" in judgement)) return judgement;
  const asSeed = await judge(HARVEST_OF_SEED, caller);
  return "fault" in asSeed ? judgement : asSeed;
}
