import type { Finding } from "../verdict.ts";

/** What a method returned over many calls with the same arguments. */
export interface Draws {
  /** How often each result came. */
  readonly counts: ReadonlyMap<number, number>;
  /** For each result, a seed of the luck that gives it. */
  readonly seeds: ReadonlyMap<number, number>;
}

/** One method of a solution. True and false come as 1 and 0. */
export interface Caller {
  readonly name: string;
  readonly arity: number;
  /** Calls it once for each list of arguments, in order, on one new object. */
  each(inputs: readonly (readonly number[])[]): Promise<number[]>;
  /** With `evenly`, the calls' luck is spread evenly and not drawn at random. */
  tally(input: readonly number[], times: number, evenly: boolean): Promise<Draws>;
}

/** The part of a method that a fault lies in: what it returns, the draw of whether, or the draw of how much. */
export type Part = "result" | "odds" | "amount";

export type Judgement =
  | {
      readonly holds: string /** Where each of the brief's arguments goes. */;
      readonly order?: readonly number[];
    }
  | { readonly unchecked: string }
  | {
      readonly fault: Finding;
      /** Its results vary, and most are ones that the rule allows: it is surely meant to be this calculation. */
      readonly close: boolean;
      readonly blame?: { readonly part: Part; readonly input: readonly number[] };
    };

export function callText(name: string, input: readonly number[]): string {
  return `${name}(${input.join(", ")})`;
}
