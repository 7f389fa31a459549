import { declarationOf, fits, type JavaMethod, methodsLike, methodsNamed, REQUIRED } from "../brief.ts";
import type { JavaSolution } from "../java/solution.ts";
import { broken, type Calculation, type Finding, holds, unchecked, type Verdict } from "../verdict.ts";
import type { Draws, Judgement } from "./caller.ts";
import { judgeChance } from "./chance.ts";
import { isExact, judgeExact } from "./exact.ts";
import { CallFailed, JavaCaller } from "./java-caller.ts";

/** What calling a calculation by itself has shown. */
export interface Called {
  readonly verdict: Verdict;
  /** The one that was called. */
  readonly method?: JavaMethod;
  /** Where each of the brief's arguments goes, if not where the brief has it. */
  readonly order?: readonly number[] | undefined;
  /** With these, a game's luck can be chosen. */
  readonly seeds?: Draws["seeds"] | undefined;
  readonly prints?: boolean;
  /** Its results are nothing like the right ones, so a game may use them for something else, such as the grain that is left. */
  readonly odd?: boolean;
}

/** What is thrown when a method leans on fields that only a game in progress has set. */
const NEEDS_A_GAME = /NullPointer/;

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

/** Undefined if a method that merely has a similar name turns out to be something else. */
async function call(
  solution: JavaSolution,
  id: Calculation,
  method: JavaMethod,
  named: boolean,
): Promise<Called | undefined> {
  const caller = new JavaCaller(solution, method, 100);
  const judgement = await judge(id, caller);
  const called = { method, seeds: caller.seeds, prints: caller.printed };
  if ("holds" in judgement) {
    const found = method.name === id ? "" : `Found as ${method.name}. `;
    return { ...called, verdict: holds(found + judgement.holds), order: judgement.order };
  }
  if (!named && !("fault" in judgement && judgement.close)) return undefined;
  if ("unchecked" in judgement) return { ...called, verdict: unchecked(judgement.unchecked) };
  const { fault, close, blame } = judgement;
  if (!close && caller.invented && !(await failsAlike(id, new JavaCaller(solution, method, 0), fault))) {
    const reason = `The results of ${method.name} may depend on the numbers that its class's constructor takes. Add a constructor without arguments.`;
    return { method, verdict: unchecked(reason) };
  }
  const line = fault.where ?? (blame && (await caller.lineOf(blame.part, blame.input)));
  return {
    ...called,
    odd: !close && caller.seeds?.size !== 1,
    verdict: broken({ ...fault, where: line ?? method.where }),
  };
}

/** Finds one of the seven calculations, calls it and judges it. */
export async function checkCalculation(solution: JavaSolution, id: Calculation): Promise<Called> {
  const named = methodsNamed(id, solution.methods);
  const fitting = (methods: JavaMethod[]): JavaMethod[] =>
    methods.filter((method) => fits(id, method)).sort((a, b) => b.takes.length - a.takes.length);
  const tried: Called[] = [];
  const candidates = fitting(named.length > 0 ? named : methodsLike(id, solution.methods));
  // Of two overloads, one is often an unused stub. The other is the calculation.
  for (const method of candidates) {
    const called = await call(solution, id, method, named.length > 0);
    if (called?.verdict.result === "holds") return called;
    if (called) tried.push(called);
  }
  const [other] = named;
  return (
    tried[0] ?? {
      verdict: broken({
        rule: "Each calculation is a method, with the name, arguments and result that the exercise gives.",
        shownBy: "Looking for it",
        expected: REQUIRED[id].signature,
        got: other ? declarationOf(other) : "no such method",
        where: (other ?? solution.methods[0])?.where,
      }),
    }
  );
}
