import { grouped } from "../../engine/wording.ts";
import { type Caller, callText, type Draws, type Judgement, type Part } from "./caller.ts";

/** Evenly spread luck gives the odds of a plain method to a hundredth of a point. It can only acquit. */
const FIRST_LOOK = { draws: 30_000, tolerance: 0.0005 };
/**
 * Why a correct solution is not accused. A result that the rule forbids is proof in itself. The only other
 * evidence is a share that lies more than a trial's tolerance from its odds. By Hoeffding's inequality, independent
 * draws do that with a chance below 2 exp(-2 draws tolerance²), which is 2.3e-7, and a solution faces 15 such shares
 * in each trial. The second trial tells 15 in 101 from 15 in 100.
 */
export const TRIALS = [
  { draws: 500_000, tolerance: 0.004 },
  { draws: 8_000_000, tolerance: 0.001 },
] as const;
/** Enough for the calls that look only for a forbidden result. */
const FEW_DRAWS = 2000;

type Mismatch = readonly [expected: string, got: string, part: Part];

interface Chance {
  readonly rule: string;
  /** The odds are judged on the first. */
  readonly inputs: readonly (readonly number[])[];
  allows(result: number, amount: number): boolean;
  allowed(amount: number): string;
  /** What comes only in some years, and how often. */
  readonly strike?: readonly [what: string, odds: number];
  /** Whether the allowed results are spread as they should be. */
  spread?(counts: Draws["counts"], amount: number, tolerance: number): Mismatch | undefined;
}

const percent = (share: number): string => `${Number((100 * share).toFixed(1))}%`;
const total = (counts: Iterable<number>): number => [...counts].reduce((sum, times) => sum + times, 0);
const between = (least: number, most: number): number[] =>
  Array.from({ length: most - least + 1 }, (_, step) => least + step);

function strikes(
  counts: Draws["counts"],
  what: string,
  odds: number,
  tolerance: number,
): Mismatch | undefined {
  const share = 1 - (counts.get(0) ?? 0) / total(counts.values());
  if (Math.abs(share - odds) <= tolerance) return undefined;
  return [`${what} in ${percent(odds)} of the calls`, percent(share), "odds"];
}

function evenly(
  counts: Draws["counts"],
  results: readonly number[],
  tolerance: number,
): Mismatch | undefined {
  const odds = 1 / results.length;
  const missing = results.filter((result) => !counts.has(result));
  const shareOf = (result: number): number => (counts.get(result) ?? 0) / total(counts.values());
  const uneven = results.find((result) => Math.abs(shareOf(result) - odds) > tolerance);
  if (uneven === undefined) return undefined;
  return [
    `each of ${results.join(", ")} in ${percent(odds)} of the calls`,
    missing.length > 0 ? `never ${missing.join(" or ")}` : `${uneven} in ${percent(shareOf(uneven))}`,
    "amount",
  ];
}

const harvestOf = (inputs: number[][], acresIn: (amount: number) => number): Chance => ({
  rule: "Each planted acre yields the same whole number of bushels, drawn evenly from 1 to 6.",
  inputs,
  allows: (result, amount) => between(1, 6).includes(result / acresIn(amount)),
  allowed: (amount) => `${acresIn(amount)} times a whole number from 1 to 6`,
  spread: (counts, amount, tolerance) =>
    evenly(
      counts,
      between(1, 6).map((perAcre) => perAcre * acresIn(amount)),
      tolerance,
    ),
});

const CHANCES = {
  plagueDeaths: {
    rule: "A plague comes with a chance of 15%, and kills half of the people.",
    inputs: [[100], [37], [250]],
    allows: (dead, people) => dead === 0 || dead === Math.floor(people / 2) || dead === Math.ceil(people / 2),
    allowed: (people) => `0 or half of ${people}`,
    strike: ["a plague", 0.15],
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
    strike: ["rats", 0.4],
    spread(counts, grain) {
      const shares = [...counts.keys()].filter((eaten) => eaten > 0).map((eaten) => eaten / grain);
      const [least, most] = [Math.min(...shares), Math.max(...shares)];
      // If the last point at an end comes once in 1,000 infestations, it is missed with a chance below 1e-86.
      const narrow = least > 0.1095 || most < 0.2905;
      const range: Mismatch = ["shares from 10% to 30%", `${percent(least)} to ${percent(most)}`, "amount"];
      return narrow && shares.length > 0 ? range : undefined;
    },
  },
  newCostOfLand: {
    rule: "The price of land is drawn evenly from 17 to 23.",
    inputs: [[]],
    allows: (price) => between(17, 23).includes(price),
    allowed: () => "17 to 23",
    spread: (counts, _, tolerance) => evenly(counts, between(17, 23), tolerance),
  },
} as const satisfies Record<string, Chance>;

/** A `harvest` with one argument may take it for the seed, at 2 bushels an acre. */
const HARVEST_OF_SEED = harvestOf([[100], [38], [1000]], (seed) => seed / 2);

function rangeOf(counts: Draws["counts"]): string {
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
    for (const { draws, tolerance } of at === 0
      ? [FIRST_LOOK, ...TRIALS]
      : [{ draws: FEW_DRAWS, tolerance: 0 }]) {
      const isFirst = draws <= FIRST_LOOK.draws;
      const { counts } = await caller.tally(input, draws, isFirst);
      const calls = total(counts.values());
      const allowed = total(
        [...counts].map(([result, times]) => (chance.allows(result, amount) ? times : 0)),
      );
      close &&= counts.size > 1 && allowed > 0.6 * calls;
      const part = close && chance !== CHANCES.plagueDeaths ? "amount" : "result";
      const forbidden: Mismatch | undefined =
        allowed < calls ? [chance.allowed(amount), rangeOf(counts), part] : undefined;
      // A method that halves a field of its own soon has nothing left to strike, whatever its odds.
      const isSpent = !!forbidden && (counts.get(0) ?? 0) > 0.99 * calls;
      const hasOdds = at === 0 && (!forbidden || counts.has(0)) && !isSpent;
      const odds = hasOdds && chance.strike ? strikes(counts, ...chance.strike, tolerance) : undefined;
      const amounts = forbidden ?? (at === 0 ? chance.spread?.(counts, amount, tolerance) : undefined);
      const mismatch: Mismatch | undefined =
        odds && amounts
          ? [
              `${odds[0]}, and ${forbidden ? "results of " : ""}${amounts[0]}`,
              `${odds[1]}, and ${amounts[1]}`,
              "odds",
            ]
          : (odds ?? amounts);
      if (isFirst && !mismatch) break;
      if (!mismatch || (isFirst && (odds || !forbidden))) continue;
      const [expected, got, blamed] = mismatch;
      const shownBy = `${callText(caller.name, input)}, called ${grouped(calls)} times`;
      return { fault: { rule: chance.rule, shownBy, expected, got }, close, blame: { part: blamed, input } };
    }
  }
  return { holds: "Its results and their odds are right." };
}

/** Holds a calculation that draws luck against its odds. */
export async function judgeChance(id: keyof typeof CHANCES, caller: Caller): Promise<Judgement> {
  const judgement = await judge(CHANCES[id], caller);
  if (id !== "harvest" || caller.arity > 1 || !("fault" in judgement)) return judgement;
  const asSeed = await judge(HARVEST_OF_SEED, caller);
  return "fault" in asSeed ? judgement : asSeed;
}
