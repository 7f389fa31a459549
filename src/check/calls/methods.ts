import { distance } from "fastest-levenshtein";
import { BOUNDS } from "../bounds.ts";
import { Bridge, isHang, type JavaMethod, type Trouble } from "../java/bridge.ts";
import type { Calculation } from "../verdict.ts";
import { type Caller, callText, type Draws } from "./caller.ts";

interface Shape {
  /** As the exercise gives it. */
  readonly signature: string;
  readonly arities: readonly number[];
  /** What a renamed one is likely to be called. */
  readonly alias: RegExp;
}

export const SHAPES: Readonly<Record<Calculation, Shape>> = {
  plagueDeaths: { signature: "int plagueDeaths(int population)", arities: [1], alias: /plague/i },
  starvationDeaths: {
    signature: "int starvationDeaths(int population, int bushelsFedToPeople)",
    arities: [2],
    alias: /starv/i,
  },
  uprising: {
    signature: "boolean uprising(int population, int howManyPeopleStarved)",
    arities: [2],
    alias: /upris|revol|rebel/i,
  },
  immigrants: {
    signature: "int immigrants(int population, int acresOwned, int grainInStorage)",
    arities: [3],
    alias: /migra|newcomer|arriv/i,
  },
  harvest: { signature: "int harvest(int acres, int bushelsUsedAsSeed)", arities: [2, 1], alias: /harvest/i },
  grainEatenByRats: {
    signature: "int grainEatenByRats(int bushels)",
    arities: [1],
    alias: /^rats?(?![a-z])|Rats?(?![a-z])/,
  },
  newCostOfLand: {
    signature: "int newCostOfLand()",
    arities: [0],
    alias: /(cost|price|value).*land|land.*(cost|price|value)|new(cost|price)/i,
  },
};

const NUMBER = /^(int|Integer|long|Long|double|Double)$/;

/** The methods that could be a calculation: the one of that name, or else any whose name suggests it. */
export function methodsFor(
  id: Calculation,
  all: readonly JavaMethod[],
): { named?: JavaMethod; guessed: JavaMethod[] } {
  const { arities, alias } = SHAPES[id];
  const result = id === "uprising" ? /^boolean$/i : NUMBER;
  const fitting = arities.flatMap((arity) =>
    all.filter(
      ({ name, returns, takes }) =>
        !/^ask|\$/.test(name) &&
        result.test(returns) &&
        takes.length === arity &&
        takes.every((type) => NUMBER.test(type)),
    ),
  );
  const named =
    fitting.find(({ name }) => name === id) ??
    fitting.find(({ name }) => name.toLowerCase() === id.toLowerCase());
  if (named) return { named, guessed: [] };
  return { guessed: fitting.filter(({ name }) => alias.test(name) || distance(name, id) <= 2) };
}

/** A call that gave no result. */
export class CallFailed extends Error {
  readonly trouble: Trouble;
  /** Undefined when no one call is known to be at fault. */
  readonly call: string | undefined;

  constructor(trouble: Trouble, call?: string) {
    super(trouble.what);
    this.trouble = trouble;
    this.call = call;
  }
}

const numberIn = (text: string): number => (text === "true" ? 1 : text === "false" ? 0 : Number(text));

/** Calls one Java method. A call that throws, hangs or exits rejects with `CallFailed`. */
export class JavaCaller implements Caller {
  readonly name: string;
  readonly arity: number;
  readonly seedsFromClock: boolean;
  /** Its object's constructor wanted numbers, which had to be made up. */
  invented = false;
  private readonly bridge: Bridge;
  private readonly method: JavaMethod;
  private readonly filler: number;

  /** `filler` is the number that the constructor gets, wherever it wants one. */
  constructor(bridge: Bridge, method: JavaMethod, filler: number) {
    this.filler = filler;
    this.bridge = bridge;
    this.method = method;
    this.name = method.name;
    this.arity = method.takes.length;
    this.seedsFromClock = bridge.sources.some(({ code }) => /currentTimeMillis|getTime|\.now\(/.test(code));
  }

  async each(inputs: readonly (readonly number[])[]): Promise<number[]> {
    await this.renew();
    const results = await this.request(
      ["call", ...inputs.map(String)],
      inputs.length === 1 ? inputs[0] : undefined,
    ).catch(async (failure: unknown) => {
      if (inputs.length === 1) throw failure;
      // Halving finds the call at fault. Where only the calls together fail, the failure stands as it is.
      const hung = failure instanceof CallFailed && isHang(failure.trouble);
      const half = hung ? 1 : inputs.length >> 1;
      await this.each(inputs.slice(0, half));
      if (!hung) await this.each(inputs.slice(half));
      throw failure;
    });
    return results.map(numberIn);
  }

  async tally(input: readonly number[], times: number): Promise<Draws> {
    await this.each([input]);
    const [changes, ...pairs] = await this.request(
      ["tally", String(times), String(input)],
      input,
      BOUNDS.turnSeconds - 1,
    );
    const counts = pairs.map((pair) => pair.split(" ").map(numberIn) as [number, number]);
    return { changes: Number(changes), counts: new Map(counts) };
  }

  private async renew(): Promise<void> {
    const { fields, trouble } = await this.bridge.ask([
      "choose",
      ...Bridge.nameOf(this.method),
      String(this.filler),
    ]);
    if (trouble) throw new CallFailed({ what: `${trouble.what} while its object was being made` });
    this.invented = fields[0] !== "0";
  }

  private async request(
    words: string[],
    input?: readonly number[],
    seconds?: number,
  ): Promise<readonly string[]> {
    const { kind, fields, trouble } = await this.bridge.ask(words, seconds);
    if (!trouble) return fields;
    // Many calls that take long together may each be sound.
    if (kind === "silent" && seconds)
      throw new CallFailed({ what: `took over ${seconds} seconds for all its calls` });
    throw new CallFailed(trouble, input && callText(this.name, input));
  }
}
