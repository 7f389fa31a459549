import { isRefusal, type Refusal } from "../../engine/refusal.ts";

/** A wrong call, which exits with status 2. Any other error is work that failed, and exits with 1. */
export class WrongCall extends Error {}

export function orWrongCall<Value>(result: Value | Refusal): Value {
  if (isRefusal(result)) throw new WrongCall(result.refusal);
  return result;
}
