// The questions of a year, and 0 as their answer.
import { TOPICS } from "../brief.ts";
import { type Finding, holds, likewise, unless, type Verdict } from "../verdict.ts";
import type { Books } from "./books.ts";
import { hasZero } from "./term.ts";

export function checkQuestions({ evidence }: Books): Verdict {
  const rule = "Each year asks how much to buy, sell, feed and plant, in that order.";
  const { years, player } = evidence;
  const { sequence } = player.dialogue;
  const played = years.filter(
    ({ end, asked }) =>
      end === "next" || end === "ended" || (end === "failed" && asked.size === TOPICS.length),
  );
  const [first] = played;
  // Someone who has had to buy is rightly not asked to sell.
  const missing = TOPICS.filter(
    (topic) =>
      !sequence.includes(topic) && (topic !== "sell" || played.some(({ answers }) => answers.buy === 0)),
  );
  const early = sequence.find((topic, at) =>
    sequence.slice(at).some((later) => TOPICS.indexOf(later) < TOPICS.indexOf(topic)),
  );
  const mute = years.find((year) => year.mute)?.mute;
  const twice = years.find((year) => year.twice)?.twice;
  const findings = [
    twice &&
      evidence.finding(
        twice,
        "A question is asked once a year.",
        "the next question",
        "the same again",
        twice.where,
      ),
    first && (early || missing.length > 0)
      ? evidence.finding(first, rule, TOPICS.join(", "), sequence.join(", "), early && first.asked.get(early))
      : undefined,
    mute &&
      evidence.finding(
        mute,
        "The game waits for input only when it has asked for some.",
        "a question",
        "a wait with nothing asked",
        mute.where,
      ),
  ];
  return unless(findings, first ? holds("It asks the four questions in order.") : evidence.lacking());
}

/** The same slip in several questions, or at several of their limits, is told once, with the line of each. */
export function merged(found: readonly (readonly [place: string, Finding | undefined])[]): Finding[] {
  const kinds = new Map<string, Map<string, Finding>>();
  for (const [place, finding] of found) {
    if (!finding) continue;
    const kind = finding.got.startsWith("a failure") ? finding.got : finding.rule;
    const places = kinds.get(kind) ?? new Map<string, Finding>();
    kinds.set(kind, places.set(place, places.get(place) ?? finding));
  }
  return [...kinds.values()].flatMap(([first, ...others]) => {
    if (!first) return [];
    const [, finding] = first;
    const also = others.map(([place, { where }], at) =>
      where &&
      where !== others[at + 1]?.[1].where &&
      others.some(([, other]) => other.where !== finding.where)
        ? `${place} at line ${where.split(":").at(-1)}`
        : place,
    );
    return likewise(finding, also);
  });
}

export function checkZero({ evidence }: Books): Verdict {
  const rule = "0 is an answer to every question.";
  const { years } = evidence;
  const refusals = years
    .filter(({ number }) => number === 1)
    // After another answer was wrongly refused, it is not known where the city stands.
    .flatMap(({ refused }) =>
      refused.filter((_, at) => refused.slice(0, at + 1).every(({ amount }) => amount === 0)),
    );
  const findings = merged([
    ...refusals.map(
      (one) =>
        [
          one.topic,
          evidence.finding(one, rule, "the game to go on", `a refusal: ${one.retort}`, one.where),
        ] as const,
    ),
    ...years
      .filter(hasZero)
      .map((year) => [year.answers.plant === 0 ? "plant" : "feed", evidence.failure(year, rule)] as const),
  ]);
  const taken = years.some(
    ({ end, answers, asked }) =>
      (end === "next" || end === "ended") && answers[[...asked.keys()].at(-1) ?? "plant"] === 0,
  );
  return unless(findings, taken ? holds("It takes 0 for an answer.") : evidence.lacking());
}
