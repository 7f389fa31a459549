import { listed } from "../../engine/wording.ts";
import {
  declarationOf,
  fits,
  isCalculation,
  type JavaMethod,
  methodsLike,
  methodsNamed,
  nameOf,
  REQUIRED,
  ROLES,
  type Role,
  TOPICS,
} from "../brief.ts";
import { type Calculation, type Finding, holds, unless, type Verdict } from "../verdict.ts";
import type { Called } from "./calls.ts";

export type Cast = ReadonlyMap<Role, readonly JavaMethod[]>;

const startsGame = ({ takes }: JavaMethod): boolean => /^(String\[\])?$/.test(takes.join());

/** The methods that play each role: by name, or else by a likely one. */
export function castOf(methods: readonly JavaMethod[], called: ReadonlyMap<Calculation, Called>): Cast {
  const playing = (role: Role): JavaMethod[] => {
    const named = methodsNamed(role, methods);
    if (role === "main")
      return named
        .filter(startsGame)
        .sort((a, b) => Number(a.owner === b.owner && b.takes.length - a.takes.length));
    if (named.length > 0) return named;
    return isCalculation(role) ? [called.get(role)?.method ?? []].flat() : methodsLike(role, methods);
  };
  return new Map(ROLES.map((role) => [role, playing(role)]));
}

/** A calculation that is missing breaks its own check, and so is not named again here. */
export function checkMethods(cast: Cast, methods: readonly JavaMethod[]): Verdict {
  const rule = "The program has the methods that the exercise names, spelt as it spells them.";
  const findings: Finding[] = [];
  const missing: string[] = [];
  for (const [role, [method]] of cast) {
    const expected = nameOf(role);
    if (method && method.name !== expected)
      findings.push({ rule, shownBy: "Looking for it", expected, got: method.name, where: method.where });
    else if (!method && !isCalculation(role)) missing.push(expected);
  }
  const odd = TOPICS.flatMap((topic) => {
    const playing = cast.get(topic) ?? [];
    return playing[0] && !playing.some((method) => fits(topic, method)) ? { topic, method: playing[0] } : [];
  });
  if (odd.length > 0)
    findings.push({
      rule: "Each question's method takes the figures that the exercise lists, and returns the answer.",
      shownBy: "Looking for it",
      expected: listed(
        odd.map(({ topic }) => REQUIRED[topic].signature),
        "and",
      ),
      got: listed(
        odd.map(({ method }) => declarationOf(method)),
        "and",
      ),
      where: odd[0]?.method.where,
    });
  const where = (cast.get("playGame")?.[0] ?? methods[0])?.where;
  const got = missing.length > 1 ? "no such methods" : "no such method";
  if (missing.length > 0)
    findings.unshift({ rule, shownBy: "Looking for them", expected: listed(missing, "and"), got, where });
  return unless(findings, holds("It has main, playGame, the four questions and the two summaries."));
}
