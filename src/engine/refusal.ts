/** Why something was not done. A refusal changes nothing and draws no luck. */
export interface Refusal {
  readonly refusal: string;
}

export function refuse(reason: string): Refusal {
  return { refusal: reason };
}

export function isRefusal(value: unknown): value is Refusal {
  return (
    typeof value === "object" && value !== null && "refusal" in value && typeof value.refusal === "string"
  );
}

/** For callers that cannot go on after a refusal. */
export function orThrow<Value>(result: Value | Refusal): Value {
  if (isRefusal(result)) throw new Error(result.refusal);
  return result;
}
