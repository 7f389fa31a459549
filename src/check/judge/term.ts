// How a game ends: after ten years, or in an uprising.
import { count } from "../../engine/wording.ts";
import { revolts, unfed } from "../../games/hammurabi/formulas.ts";
import { fits, RULES } from "../brief.ts";
import { callText } from "../calls/caller.ts";
import { calculationsIn, callsOf, isCall, resultsOf, type Year } from "../play/year.ts";
import { broken, type Finding, holds, unchecked, unless, type Verdict } from "../verdict.ts";
import type { Books } from "./books.ts";
import { type Evidence, textOf } from "./evidence.ts";
import { summaryOf } from "./summary.ts";

const RULE = "The game lasts ten years, and ends with a final summary.";

/** The people that a year began with, less the plague's dead where those are known. */
function living({ player }: Evidence, year: Year): number {
  return (player.before(year).people ?? Number.NaN) - (resultsOf(year, "plagueDeaths")[0] ?? 0);
}

/** Whether a year's end can be put down to nothing but the count of the years. */
function isCalm(evidence: Evidence, year: Year): boolean {
  const called = resultsOf(year, "uprising");
  const starved = unfed(RULES, living(evidence, year), year.answers.feed);
  if (!year.asked.has("feed") || year.number >= RULES.years) return true;
  return called.length > 0
    ? !called.includes(1) && !(starved > living(evidence, year) / 4)
    : starved <= living(evidence, year) / 4;
}

/** The year in which games end by themselves. An end that another game has gone past is no such thing. */
function lastYear(evidence: Evidence): Year | undefined {
  const furthest = Math.max(...evidence.years.map(({ number, end }) => number + (end === "next" ? 1 : 0)));
  return evidence.years.find(
    (year) => year.end === "ended" && year.number === furthest && isCalm(evidence, year),
  );
}

export const hasZero = ({ answers, asked }: Year): boolean =>
  (["feed", "plant"] as const).some((topic) => asked.has(topic) && answers[topic] === 0);

function wrongEnd(evidence: Evidence, last: Year): Finding | undefined {
  if (last.number < RULES.years)
    return evidence.finding(
      last,
      RULE,
      "ten years",
      `the end after ${count(last.number, "year")}`,
      loopLine(evidence, last),
    );
  if (last.previous && calculationsIn(last.previous) > 0 && calculationsIn(last) === 0)
    return evidence.finding(
      last,
      RULE,
      "the events of year 10",
      "the end straight after its questions",
      undefined,
    );
  return undefined;
}

/** The line that counts the years: the last to store 2 in a game's first year, where that variable goes on counting. */
function loopLine(evidence: Evidence, year: Year): string | undefined {
  const { previous } = year;
  const counts = (key: string): boolean => {
    for (let one = previous; one; one = one.previous)
      if (one.after.get(key) !== (one.before.get(key) ?? Number.NaN) + 1) return false;
    return true;
  };
  const store = previous?.events.find((event) => !isCall(event) && counts(event.variable));
  return store?.where ?? evidence.where();
}

export function checkTerm({ evidence }: Books): Verdict {
  const { years } = evidence;
  const crashes = years
    .filter((year) => !hasZero(year))
    .map((year) => evidence.failure(year, "The game does not fail on possible answers."));
  const eleventh = years.find(({ number, end }) => number === RULES.years && end === "next");
  const tooLong =
    eleventh &&
    evidence.finding(
      eleventh,
      RULE,
      "the end after ten years",
      "the questions of an eleventh year",
      loopLine(evidence, eleventh),
    );
  const last = lastYear(evidence);
  if (!last) {
    const failed = years.some(({ end }) => end === "failed");
    return unless(
      [...crashes, tooLong],
      unchecked(
        `No game could be played to its end. ${failed ? "It fails on the way." : "Take every possible answer, and report the population each year."}`,
      ),
    );
  }
  const summary =
    summaryOf(last).length > 0
      ? undefined
      : evidence.finding(last, RULE, "a final summary", "no summary", evidence.where());
  return unless(
    [...crashes, tooLong ?? wrongEnd(evidence, last), summary],
    holds("It ended after ten years, with a summary."),
  );
}

export function checkRevolt({ evidence, people }: Books): Verdict {
  const rule = "The game ends when more than 45% of the people starve, and not before.";
  const unused = evidence.neverCalled("uprising", rule);
  const restart = evidence.years.find((year) => year.restarted && year.number < RULES.years);
  const again =
    restart &&
    evidence.finding(restart, "An uprising ends the game.", "the end", "a new game, unasked", undefined);
  if (unused) return broken(unused, ...(again ? [again] : []));
  const end = Math.min(RULES.years, lastYear(evidence)?.number ?? RULES.years);
  const upstream = evidence.isBroken("starvation", "starvationDeaths", "order", "plague");
  const seen = new Set<boolean>();
  const findings: [distance: number, Finding][] = [];
  for (const year of evidence.years) {
    if (
      (year.number >= end && year.number > 1) ||
      (year.end !== "next" && year.end !== "ended") ||
      !year.asked.has("feed") ||
      !evidence.trusts(year)
    )
      continue;
    const alive = living(evidence, year);
    const starved = unfed(RULES, alive, year.answers.feed);
    const call = callsOf(year, "uprising").find(({ method }) => fits("uprising", method));
    // A game of one year ends anyway, and only its call tells whether the people rose.
    if (end === 1 && !call) continue;
    const [right, ended] = [
      revolts(RULES, alive, starved),
      end === 1 ? !!call?.result : year.end === "ended",
    ];
    const half = Math.floor(alive / 2);
    // A plague that was not recorded may have left enough food for all.
    const span = people.spans.find((one) => one.year === year);
    const maySpare =
      right &&
      !revolts(RULES, half, unfed(RULES, half, year.answers.feed)) &&
      resultsOf(year, "plagueDeaths").length === 0 &&
      !(span && people.tollsOf(span).every(({ dead }) => dead === 0));
    if (Number.isNaN(alive) || (!ended && maySpare)) continue;
    const obeyed = call?.result === Number(ended);
    // With the figures that the solution itself has reckoned, a wrong end is the fault of what reckoned them.
    const ownStarved = resultsOf(year, "starvationDeaths")[0] ?? 0;
    const ownAlive = callsOf(year, "starvationDeaths")[0]?.args[0] ?? alive;
    const isGiven = (population: number, dead: number): boolean =>
      [population, dead].every((one) => call?.args.includes(one));
    // Without a call to show its figures, a wrong end may come of a wrong count of the starved.
    const isMiscounted =
      resultsOf(year, "starvationDeaths").length > 0 ? ownStarved !== starved : !people.countsStarved;
    if (
      right === ended ||
      (obeyed &&
        (isGiven(alive, starved) ||
          (upstream && (isGiven(ownAlive, ownStarved) || isGiven(alive, ownStarved)))))
    )
      seen.add(right);
    else if (call || !upstream || !isMiscounted) {
      const through =
        call && obeyed
          ? `, after ${textOf(call)} in place of ${callText(call.method.name, [alive, starved])}`
          : "";
      const [goesOn, ends] = ["another year", "the end of the game"];
      const finding = evidence.finding(
        year,
        rule,
        right ? ends : goesOn,
        (ended ? ends : goesOn) + through,
        call?.where,
      );
      findings.push([
        // A plague would bring its own faults into the example.
        (ended ? starved / alive : starved / alive - 0.45) + (resultsOf(year, "plagueDeaths")[0] ? 1 : 0),
        { ...finding, shownBy: `${finding.shownBy}, so that ${starved} of ${alive} starve` },
      ]);
    }
  }
  const [plainest] = findings.sort((a, b) => a[0] - b[0]);
  return unless(
    [plainest?.[1], again],
    seen.size === 2
      ? holds("It went on when 45% starved, and ended when more did.")
      : (evidence.unasked("feed") ?? evidence.lacking("people")),
  );
}
