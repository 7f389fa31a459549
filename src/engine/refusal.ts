/** Why something was not done. A refusal changes nothing and draws no luck. */
export interface Refusal {
  readonly refusal: string;
}

export function refuse(reason: string): Refusal {
  return { refusal: reason };
}

export function isRefusal(value: unknown): value is Refusal {
  // Quicker than `in`, which counts where bots make millions of moves.
  return typeof (value as Partial<Refusal> | null | undefined)?.refusal === "string";
}

/** For callers that cannot go on after a refusal. */
export function orThrow<Value>(result: Value | Refusal): Value {
  if (isRefusal(result)) throw new Error(result.refusal);
  return result;
}
