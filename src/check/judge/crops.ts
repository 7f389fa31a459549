import { callText } from "../calls/caller.ts";
import { isRatsShare, YIELDS } from "../play/gauges.ts";
import { callsOf, isCall, storesOf, type Year } from "../play/year.ts";
import { broken, type Calculation, type CheckId, type Finding, holds, type Verdict } from "../verdict.ts";
import type { Books } from "./books.ts";
import { isRecorded, neverHappens, neverReaches, notOnce, wrongCall, YEARS_FOR_RATS } from "./events.ts";
import { type Evidence, textOf } from "./evidence.ts";

/** One yield lasts so long with a chance of 6⁻⁸, or 6e-7. */
const YEARS_FOR_A_YIELD = 9;
/** A yield stays away so long with a chance below 6 (5/6)⁷⁵, or 7e-6. */
const YEARS_FOR_ALL_YIELDS = 75;

/** The game calls a method that has a check of its own, so its odds need not be judged from play. */
const isMethodOf = (evidence: Evidence, id: Calculation): boolean =>
  isRecorded(evidence, id) && !!evidence.player.called.get(id)?.method;

/** The harvest must come from the acres that were planted. */
export function wrongField({ evidence, grain }: Books): Finding | undefined {
  for (const year of evidence.whole) {
    const [call] = callsOf(year, "harvest");
    const { plant } = year.answers;
    if (call?.result === undefined || !year.asked.has("plant") || call.args.length === 0) continue;
    const isRight = evidence.isBroken("harvest")
      ? call.args[0] === plant || call.args.includes(2 * plant)
      : YIELDS.some((each) => each * plant === call.result);
    // A method may give the yield alone, for the game to multiply by the right acres.
    const mayBeMultiplied =
      evidence.isOdd("harvest") && (plant <= 1 || grain.cropOf(year)?.harvest === plant * call.result);
    if (isRight || mayBeMultiplied) continue;
    // The acres may have been changed on their way from the answer to the call.
    const since = year.events.slice(
      year.events.findLastIndex((event) => isCall(event) && event.role === "plant") + 1,
      year.events.indexOf(call),
    );
    const changed = storesOf({ events: since }).find(({ value }) => value === call.args[0]);
    const [expected, got] = evidence.isBroken("harvest")
      ? [callText(call.method.name, [plant, 2 * plant].slice(0, call.args.length)), textOf(call)]
      : [`a harvest of ${plant} times 1 to 6`, `${call.result}, from ${textOf(call)}`];
    return evidence.finding(
      year,
      "The harvest comes from the acres that were planted.",
      expected,
      got,
      changed?.where ?? call.where,
    );
  }
  return undefined;
}

/** The yields of a game whose harvest is no method that can be called by itself. */
function wrongYields(
  { evidence, grain }: Books,
  known: ReadonlyMap<Year, number>,
  rule: string,
): Finding | undefined {
  const runTo = (year: Year): number =>
    1 + (year.previous && known.get(year.previous) === known.get(year) ? runTo(year.previous) : 0);
  const years = [...known.keys()];
  const found = (year: Year, got: string): Finding => {
    const line = evidence
      .changes(year, "grain")
      .findLast(({ by }) => by > 0 && by === grain.cropOf(year)?.harvest);
    return evidence.finding(year, rule, "yields from 1 to 6", got, line?.where);
  };
  const wild = years.find((year) => !YIELDS.includes(known.get(year) ?? 0));
  if (wild) return found(wild, `a yield of ${known.get(wild)}`);
  const stuck = years.find((year) => runTo(year) >= YEARS_FOR_A_YIELD);
  if (stuck) return found(stuck, `no yield but ${known.get(stuck)} in ${YEARS_FOR_A_YIELD} years`);
  const firsts = years.filter(({ number }) => number === 1);
  const [first] = firsts;
  if (
    first &&
    evidence.player.watched &&
    firsts.length >= YEARS_FOR_A_YIELD &&
    firsts.every((year) => known.get(year) === known.get(first))
  )
    return found(first, `${known.get(first)} in the first year of all ${firsts.length} games`);
  const missing = YIELDS.filter((each) => ![...known.values()].includes(each));
  // Where rats can hide a yield, the years that are known are no fair sample.
  const isFair =
    evidence.player.watched &&
    years.length >=
      Math.max(YEARS_FOR_ALL_YIELDS, grain.crops.filter(({ year }) => year.answers.plant > 0).length);
  return years[0] && isFair && missing.length > 0
    ? found(years[0], `never ${missing.join(" or ")} in ${years.length} years`)
    : undefined;
}

export function checkYield(books: Books): Verdict {
  const { evidence, grain } = books;
  const rule = "Once a year a yield is drawn, and the harvest is added to the store.";
  const finding = notOnce(evidence, "harvest", rule) ?? grain.slipIn("harvest");
  if (finding) return broken(finding);
  const sown = grain.crops.filter(({ year }) => year.answers.plant > 0);
  const known = new Map(
    sown
      .filter(
        ({ year, rats }) =>
          rats === 0 || new Set(grain.cropsOf(year).map(({ harvest }) => harvest)).size === 1,
      )
      .filter(({ year, harvest }) => harvest % year.answers.plant === 0)
      .map(({ year, harvest }) => [year, harvest / year.answers.plant]),
  );
  const isCalled = isMethodOf(evidence, "harvest");
  const wrong = isCalled ? undefined : wrongYields(books, known, rule);
  if (wrong) return broken(wrong);
  const yields = new Set(known.values());
  if (yields.size > 1 || (sown.length > 0 && isCalled))
    return holds("A new yield is drawn each year, and the harvest reaches the store.");
  if (yields.size === 0 || grain.unexplained.length > 0)
    return evidence.unasked("plant") ?? evidence.lacking("grain");
  return neverHappens(
    evidence,
    YEARS_FOR_RATS,
    rule,
    "yields from 1 to 6",
    `no yield but ${[...yields].join()}`,
  );
}

/** The losses of a game whose rats are no method that can be called by itself. */
function wrongLosses({ evidence, grain }: Books, rule: string): Finding[] {
  const strikes = grain.crops
    .filter(({ rats }) => rats > 0)
    .map((crop) => {
      const changes = evidence.changes(crop.year, "grain");
      const at = changes.findLastIndex(({ by }) => by === -crop.rats);
      const isEarly = at >= 0 && crop.harvest > 0 && changes.slice(at).some(({ by }) => by === crop.harvest);
      const store = at >= 0 ? (changes[at]?.to ?? 0) + crop.rats : crop.reaped;
      return { ...crop, store, isEarly, isSeen: at >= 0, where: changes[at]?.where };
    });
  const isShare = ({ rats, store, reaped, sown }: (typeof strikes)[number]): boolean =>
    [store, reaped, ...(evidence.isBroken("order") ? [sown] : [])].some((one) => isRatsShare(rats, one));
  const greedy = strikes.find((strike) => !isShare(strike) && (strike.isSeen || !evidence.isBroken("order")));
  const early =
    evidence.isBroken("order") && isRecorded(evidence, "harvest")
      ? undefined
      : strikes.find(({ isEarly }) => isEarly);
  const shares = strikes
    .filter(({ isSeen, store }) => isSeen && store >= 100)
    .map(({ rats, store }) => (100 * rats) / store);
  const [least, most] = [Math.round(Math.min(...shares)), Math.round(Math.max(...shares))];
  const isNarrow =
    ((most - least + 3) / 21) ** (shares.length - 1) * shares.length < 1e-6 && shares.length > 1;
  const isYearly =
    evidence.player.watched && strikes.length >= YEARS_FOR_RATS && strikes.length === grain.crops.length;
  const [first] = strikes;
  const found = (strike: typeof first | false, expected: string, got: string): Finding[] =>
    strike ? [evidence.finding(strike.year, rule, expected, got, strike.where)] : [];
  return [
    ...(greedy
      ? found(greedy, `10% to 30% of ${greedy.store} bushels`, String(greedy.rats))
      : found(
          isNarrow && first,
          "shares from 10% to 30%",
          `${least}% to ${most}%, in ${shares.length} years with rats`,
        )),
    ...found(isYearly && first, "rats in 40% of the years", `a loss in each of ${strikes.length}`),
    ...found(early, "rats after the harvest", "rats before it"),
  ];
}

export function checkRats(books: Books): Verdict {
  const { evidence, grain } = books;
  const rule = "Once a year rats may eat 10% to 30% of the store, with the harvest in it.";
  const isEarly = (year: Year): boolean => {
    const [[rats], [harvest]] = [callsOf(year, "grainEatenByRats"), callsOf(year, "harvest")];
    return !!rats && !!harvest && year.events.indexOf(rats) < year.events.indexOf(harvest);
  };
  const upstream: CheckId[] = evidence.whole.some(isEarly)
    ? ["order"]
    : grain.unexplained.length > 0
      ? ["trading", "seed"]
      : [];
  const { crops } = grain;
  const isCalled = isMethodOf(evidence, "grainEatenByRats");
  const miscounted = notOnce(evidence, "grainEatenByRats", rule);
  if (miscounted) return broken(miscounted);
  const findings = [
    wrongCall(books, "grainEatenByRats", rule, upstream, ({ year }) => [
      ["grain", grain.cropOf(year)?.reaped ?? Number.NaN, ...grain.cropsOf(year).map(({ reaped }) => reaped)],
    ]),
    grain.slipIn("rats") ?? neverReaches(evidence, "grainEatenByRats", "grain", rule),
    ...(isCalled ? [] : wrongLosses(books, rule)),
  ].filter((finding) => finding !== undefined);
  if (findings.length > 0) return broken(...findings);
  if (crops.length === 0) return evidence.lacking("grain");
  if (isCalled || crops.some(({ rats }) => rats > 0))
    return holds("They eat from this year's store, and what they eat is gone.");
  return grain.unexplained.length > 0
    ? evidence.lacking("grain")
    : neverHappens(evidence, YEARS_FOR_RATS, rule, "rats in 40% of them", "no loss to rats");
}
