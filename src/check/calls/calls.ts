import { type Bridge, isHang, type JavaMethod } from "../java/bridge.ts";
import { broken, type Calculation, type Finding, holds, unchecked, type Verdict } from "../verdict.ts";
import type { Judgement } from "./caller.ts";
import { judgeChance } from "./chance.ts";
import { isExact, judgeExact } from "./exact.ts";
import { CallFailed, JavaCaller, methodsFor, SHAPES } from "./methods.ts";

export interface Called {
  readonly verdict: Verdict;
  /** Such as `uprising(100, 45)`. They tell a fault that play only repeats from a new one. */
  readonly wrongCalls?: readonly string[] | undefined;
  readonly hangs?: boolean | undefined;
}

/** What is thrown when a method leans on fields that only a game in progress has set. */
const NEEDS_A_GAME = /NullPointer|reads the keyboard/;

async function judge(id: Calculation, caller: JavaCaller): Promise<Judgement> {
  try {
    return await (isExact(id) ? judgeExact(id, caller) : judgeChance(id, caller));
  } catch (failure) {
    if (!(failure instanceof CallFailed)) throw failure;
    const { call, trouble } = failure;
    if (call === undefined || NEEDS_A_GAME.test(trouble.what))
      return {
        unchecked: `The method could not be called by itself: it ${trouble.what}. Let it work quickly, from its arguments alone, on an object that is simply made with new.`,
      };
    const rule = "A calculation returns its result, and does nothing else.";
    return {
      fault: {
        rule,
        shownBy: call,
        expected: "a result",
        got: `none: it ${trouble.what}`,
        where: trouble.where,
      },
      close: false,
      hangs: isHang(trouble),
    };
  }
}

/** A fault that stays the same when the constructor gets other numbers does not come from those numbers. */
async function failsAlike(id: Calculation, caller: JavaCaller, { expected, got }: Finding): Promise<boolean> {
  const other = await judge(id, caller);
  return (
    "fault" in other &&
    other.fault.expected === expected &&
    other.fault.got === got &&
    !got.startsWith("none")
  );
}

async function call(bridge: Bridge, id: Calculation, method: JavaMethod, named: boolean): Promise<Called> {
  const caller = new JavaCaller(bridge, method, 100);
  const judgement = await judge(id, caller);
  if ("holds" in judgement)
    return {
      verdict: holds(method.name === id ? judgement.holds : `Found as ${method.name}. ${judgement.holds}`),
    };
  if ("unchecked" in judgement) return { verdict: unchecked(judgement.unchecked) };
  const { fault, close, wrongCalls, hangs } = judgement;
  if (!close && !named) return { verdict: missing(id) };
  if (!close && caller.invented && !(await failsAlike(id, new JavaCaller(bridge, method, 0), fault)))
    return {
      verdict: unchecked(
        `The results of ${method.name} may depend on the numbers that its class's constructor takes. Add a constructor without arguments.`,
      ),
    };
  return {
    verdict: broken({ ...fault, where: fault.where ?? bridge.where(method.name, method.owner) }),
    wrongCalls,
    hangs,
  };
}

function missing(id: Calculation): Verdict {
  return unchecked(`No such method was found. Declare it as ${SHAPES[id].signature}.`);
}

/** Finds one of the seven calculations, calls it and judges it. */
export async function checkCalculation(bridge: Bridge, id: Calculation): Promise<Called> {
  const { named, guessed } = methodsFor(id, bridge.methods);
  if (named) return call(bridge, id, named, true);
  const tried: Called[] = [];
  for (const method of guessed) tried.push(await call(bridge, id, method, false));
  const withResult = (result: Verdict["result"]): Called | undefined =>
    tried.find(({ verdict }) => verdict.result === result);
  return withResult("holds") ?? withResult("broken") ?? { verdict: missing(id) };
}
