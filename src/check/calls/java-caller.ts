import { BOUNDS } from "../bounds.ts";
import type { JavaMethod } from "../brief.ts";
import { JavaSolution, methodIn, type Reply, type Trouble } from "../java/solution.ts";
import { type Caller, callText, type Draws, type Part } from "./caller.ts";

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

/** Enough for every draw in a method to be reached. */
const TRACED_CALLS = 50;

/** Calls one Java method. A call that throws, hangs or exits rejects with `CallFailed`. */
export class JavaCaller implements Caller {
  readonly name: string;
  readonly arity: number;
  /** Its object's constructor wanted numbers, which had to be made up. */
  invented = false;
  printed = false;
  /** From its first tally. */
  seeds: Draws["seeds"] | undefined;
  private readonly solution: JavaSolution;
  private readonly method: JavaMethod;
  private readonly filler: number;

  /** `filler` is the number that the constructor gets, wherever it wants one. */
  constructor(solution: JavaSolution, method: JavaMethod, filler: number) {
    this.filler = filler;
    this.solution = solution;
    this.method = method;
    this.name = method.name;
    this.arity = method.takes.length;
  }

  async each(inputs: readonly (readonly number[])[]): Promise<number[]> {
    const { results = [] } = await this.request(inputs, 1).catch(async (failure: unknown) => {
      if (inputs.length === 1) throw failure;
      // Halving finds the call at fault. Where only the calls together fail, the failure stands as it is.
      const slow = failure instanceof CallFailed && failure.trouble.timedOut;
      const half = slow ? 1 : inputs.length >> 1;
      await this.each(inputs.slice(0, half));
      if (!slow) await this.each(inputs.slice(half));
      throw failure;
    });
    return results.map(([result]) => result ?? Number.NaN);
  }

  async tally(input: readonly number[], times: number, evenly: boolean): Promise<Draws> {
    if (!this.seeds) await this.request([input], TRACED_CALLS);
    const { results = [] } = await this.request([input], evenly ? -times : times, BOUNDS.turnSeconds - 1);
    const seeds = new Map(results.map(([result, , seed]) => [result ?? Number.NaN, seed]));
    this.seeds ??= seeds;
    return { seeds, counts: new Map(results.map(([result, count]) => [result ?? Number.NaN, count])) };
  }

  /** The line of a part of the method, where its calls leave no doubt. */
  async lineOf(part: Part, input: readonly number[]): Promise<string | undefined> {
    const { events } = await this.request([input], TRACED_CALLS);
    const frames = events.flatMap((event) => {
      if ("draw" in event)
        return part === "result" ? [] : (event.draw.find((frame) => methodIn(frame) === this.name) ?? []);
      return part === "result" && "call" in event && event.call === this.method.index ? (event.at ?? []) : [];
    });
    const lines = [...new Set(frames)];
    // The draw of how much is made only in the calls where the draw of whether says so.
    const always = (line: string): boolean => frames.filter((frame) => frame === line).length >= TRACED_CALLS;
    const suspects =
      lines.length > 1 && part !== "result"
        ? lines.filter((line) => always(line) === (part === "odds"))
        : lines;
    return suspects.length === 1 ? this.solution.where(suspects[0]) : undefined;
  }

  private async request(
    inputs: readonly (readonly number[])[],
    times: number,
    seconds?: number,
  ): Promise<Reply> {
    const { method, filler } = this;
    const reply = await this.solution.ask(
      ["call", JavaSolution.nameOf(method), ...[method.index, filler, times, ...inputs].map(String)],
      seconds,
    );
    const { trouble } = reply;
    this.invented ||= reply.invented === 1;
    this.printed ||= reply.text !== "";
    if (!trouble) return reply;
    // Many calls that take long together may each be sound.
    if (trouble.timedOut && seconds)
      throw new CallFailed({ what: `took over ${seconds} seconds for all its calls` });
    if (trouble.methods?.includes(this.name) === false)
      throw new CallFailed({ what: `${trouble.what} while its object was being made` });
    throw new CallFailed(trouble, inputs.length === 1 ? callText(this.name, inputs[0] ?? []) : undefined);
  }
}
