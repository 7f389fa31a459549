import type { Finding } from "../verdict.ts";

/** What a method returned over many calls with the same arguments. */
export interface Draws {
  /** How often each result came. */
  readonly counts: ReadonlyMap<number, number>;
  /** How often a result differed from the one before. */
  readonly changes: number;
}

/** One method of a solution. True and false come as 1 and 0. */
export interface Caller {
  readonly name: string;
  readonly arity: number;
  /** Its source reads the clock, from which it may seed each draw. */
  readonly seedsFromClock: boolean;
  /** Calls it once for each list of arguments, in order, on one new object. */
  each(inputs: readonly (readonly number[])[]): Promise<number[]>;
  tally(input: readonly number[], times: number): Promise<Draws>;
}

export type Judgement =
  | { readonly holds: string }
  | { readonly unchecked: string }
  | {
      readonly fault: Finding;
      /** Its results vary, and most are ones that the rule allows: it is surely meant to be this calculation. */
      readonly close: boolean;
      /** The calls that gave a wrong result, such as `uprising(100, 45)`. */
      readonly wrongCalls?: readonly string[];
      readonly hangs?: boolean;
    };

export function callText(name: string, input: readonly number[]): string {
  return `${name}(${input.join(", ")})`;
}
