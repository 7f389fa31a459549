import { callText } from "../calls/caller.ts";
import { isRatsShare, YIELDS } from "../play/gauges.ts";
import { callsOf, isCall, storesOf, type Year } from "../play/year.ts";
import { broken, type CheckId, type Finding, holds, type Verdict } from "../verdict.ts";
import type { Books } from "./books.ts";
import { isRecorded, neverHappens, notOnce, wrongCall, YEARS_FOR_RATS } from "./events.ts";
import { textOf } from "./evidence.ts";

/** One yield lasts so long with a chance of 6⁻⁸, or 6e-7. */
const YEARS_FOR_A_YIELD = 9;

/** The harvest must come from the acres that were planted. */
export function wrongField({ evidence }: Books): Finding | undefined {
  for (const year of evidence.whole) {
    const [call] = callsOf(year, "harvest");
    const { plant } = year.answers;
    if (call?.result === undefined || !year.asked.has("plant") || call.args.length === 0) continue;
    const isRight = evidence.isBroken("harvest")
      ? call.args[0] === plant || call.args.includes(2 * plant)
      : YIELDS.some((each) => each * plant === call.result);
    if (isRight) continue;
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

export function checkYield({ evidence, grain }: Books): Verdict {
  const rule = "Once a year a yield is drawn, and the harvest is added to the store.";
  const finding = notOnce(evidence, "harvest", rule) ?? grain.slipIn("harvest");
  if (finding) return broken(finding);
  const known = new Map(
    grain.crops
      .filter(({ year, rats }) => year.answers.plant > 0 && (rats === 0 || grain.cropsOf(year).length === 1))
      .map(({ year, harvest }) => [year, harvest / year.answers.plant]),
  );
  const yields = new Set(known.values());
  const runTo = (year: Year): number =>
    1 + (year.previous && known.get(year.previous) === known.get(year) ? runTo(year.previous) : 0);
  const stuck = [...known.keys()].find((year) => runTo(year) >= YEARS_FOR_A_YIELD);
  if (stuck && !isRecorded(evidence, "harvest"))
    return broken(
      evidence.finding(
        stuck,
        rule,
        "yields from 1 to 6",
        `no yield but ${known.get(stuck)} in ${YEARS_FOR_A_YIELD} years`,
        undefined,
      ),
    );
  if (
    yields.size > 1 ||
    (grain.crops.some(({ year }) => year.answers.plant > 0) && isRecorded(evidence, "harvest"))
  )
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
  const greedy = crops.find(({ rats, reaped }) => rats > 0 && !isRatsShare(rats, reaped));
  const isRecordedWell = isRecorded(evidence, "grainEatenByRats");
  const miscounted = notOnce(evidence, "grainEatenByRats", rule);
  if (miscounted) return broken(miscounted);
  const share =
    wrongCall(books, "grainEatenByRats", rule, upstream, ({ year }) => [
      ["grain", grain.cropOf(year)?.reaped ?? Number.NaN, ...grain.cropsOf(year).map(({ reaped }) => reaped)],
    ]) ??
    (greedy && !isRecordedWell && !evidence.isBroken("order")
      ? evidence.finding(
          greedy.year,
          rule,
          `10% to 30% of ${greedy.reaped} bushels`,
          String(greedy.rats),
          undefined,
        )
      : undefined);
  const findings = [share, grain.slipIn("rats")].filter((finding) => finding !== undefined);
  if (findings.length > 0) return broken(...findings);
  if (crops.length === 0) return evidence.lacking("grain");
  if (isRecordedWell || crops.some(({ rats }) => rats > 0))
    return holds("They eat from this year's store, and what they eat is gone.");
  return grain.unexplained.length > 0
    ? evidence.lacking("grain")
    : neverHappens(evidence, YEARS_FOR_RATS, rule, "rats in 40% of them", "no loss to rats");
}
