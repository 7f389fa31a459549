// The population, from one year's first question to the next.
import { arrivals, unfed } from "../../games/hammurabi/formulas.ts";
import { RULES } from "../brief.ts";
import { halvesOf } from "../play/gauges.ts";
import { cityAfter } from "../play/player.ts";
import { isVariable } from "../play/slots.ts";
import { callsOf, resultsOf, storesOf, type Year } from "../play/year.ts";
import type { Finding } from "../verdict.ts";
import type { Evidence, Span } from "./evidence.ts";
import type { GrainLedger } from "./grain.ts";
import { usable } from "./grain-slips.ts";
import { bestFit, type Theory, theoriesOf } from "./ledger.ts";

const TIMES = {
  "as if the plague had killed nobody": 0,
  "as if the plague's dead were taken away twice": 2,
  "as if nobody had starved": 0,
  "as if the starved were taken away twice": 2,
  "as if nobody had come": 0,
  "as if the newcomers were added twice": 2,
} as const;
const BEFORE_PLAGUE = "as if the plague came after the starving";
const PART_RATION = "as if part of a ration were enough";
const SPARE_FOOD = "as if spare food made more people";
const OTHER_NUMBER = "which is not what the formula gives";
const IN_FAMINE = "with newcomers in a famine";

const TERMS = {
  starved: ["as if nobody had starved", "as if the starved were taken away twice", BEFORE_PLAGUE],
  ration: [PART_RATION],
  spare: [SPARE_FOOD],
  came: ["as if nobody had come", "as if the newcomers were added twice", OTHER_NUMBER],
  famine: [IN_FAMINE],
  dead: ["as if the plague had killed nobody", "as if the plague's dead were taken away twice"],
} as const;
export type PeopleTerm = keyof typeof TERMS;
type PeopleTheory = Theory<typeof TERMS>;
const THEORIES = theoriesOf(TERMS);
const MOST_NEWCOMERS = 30;
/** Those of the first report. */
const FIRST_NEWCOMERS = 5;

/** One way in which a year may have gone. */
export interface Toll {
  readonly dead: number;
  readonly starved: number;
  /** Those who were due to come, and the change that their coming made. */
  readonly due: number;
  readonly came: number;
}

const timesFor = (slip: string | undefined): number =>
  slip !== undefined && slip in TIMES ? TIMES[slip as keyof typeof TIMES] : 1;
const amountOf = (term: PeopleTerm, { dead, starved, came }: Toll): number =>
  term === "dead" ? -dead : term === "came" || term === "famine" ? came : -starved;
const orElse = (results: number[], possible: () => number[]): number[] =>
  results.length > 0 ? usable(results) : possible();

const RULE: Readonly<Record<PeopleTerm, string>> = {
  dead: "Those who die of the plague are gone.",
  starved: "After the plague, those without 20 bushels starve, and are gone.",
  ration: "Whoever gets less than 20 bushels starves.",
  spare: "Food beyond 20 bushels each brings no benefit.",
  came: "When everyone is fed, (20 * acres + grain) / (100 * population) + 1 newcomers join the city.",
  famine: "Nobody comes in a year when people starve.",
};
const ROLE = {
  dead: "plagueDeaths",
  starved: "starvationDeaths",
  ration: "starvationDeaths",
  spare: "starvationDeaths",
  came: "immigrants",
  famine: "immigrants",
} as const;

export class PeopleLedger {
  readonly spans: readonly Span[];
  readonly unexplained: readonly Span[];
  private readonly evidence: Evidence;
  private readonly theory: PeopleTheory;

  /** Every number of newcomers that a call gave. In a famine, one of these may be added by mistake. */
  private readonly comings: readonly number[];
  /** The grain that the formula of the newcomers may have been given. Which is right is checked where calls are seen. */
  private readonly stores = new Map<Year, number[]>();

  constructor(evidence: Evidence, grain: GrainLedger) {
    this.evidence = evidence;
    const comings = evidence.years.flatMap((year) => resultsOf(year, "immigrants"));
    this.comings = [...new Set(comings.length > 0 ? [FIRST_NEWCOMERS, ...comings] : [])];
    this.spans = evidence.spans("people").filter(({ year }) => year.asked.has("feed"));
    for (const { year, before, after } of this.spans) {
      const sown = cityAfter({ ...before, price: before.price || 0 }, year.answers).grain;
      const crop = grain.cropOf(year);
      this.stores.set(year, [
        sown,
        sown + 2 * year.answers.plant,
        after.grain,
        ...(crop ? [crop.sown, crop.reaped] : []),
      ]);
    }
    ({ theory: this.theory, unexplained: this.unexplained } = bestFit(
      THEORIES,
      this.spans,
      [(theory, span) => this.tollsFor(theory, span).length > 0],
      isVariable(evidence.player.gauges.people),
      (theory, span) =>
        this.tollsFor(theory, span).some((toll) =>
          (Object.keys(theory) as PeopleTerm[]).every((term) =>
            evidence.shows(span.year, "people", timesFor(theory[term]) && amountOf(term, toll)),
          ),
        ),
    ));
  }

  /** Those without a plague come first. */
  tollsOf(span: Span): Toll[] {
    return this.tollsFor(this.theory, span);
  }

  /** The game leaves these out of its city, so that no figure for them is the true one. */
  ignores(term: "starved" | "came"): boolean {
    return (
      timesFor(this.theory[term]) === 0 ||
      this.spans.every((span) => this.tollsOf(span).every((toll) => toll[term] === 0))
    );
  }

  /** Whether the starved are those whom the food leaves out, give or take a part of a ration, in a year without a plague. */
  get countsStarved(): boolean {
    return this.unexplained.length === 0 && timesFor(this.theory.starved) === 1;
  }

  /** Where calls are seen, this slip is named by the check of the order. */
  get starvesBeforePlague(): boolean {
    return this.theory.starved === BEFORE_PLAGUE && this.evidence.player.watched;
  }

  slipIn(term: PeopleTerm): Finding | undefined {
    const { theory } = this;
    const slip = theory[term];
    // With part of a ration left over, a slip in the rounding could pass for this one, so such years are shown last.
    const isUneven = ({ year, before }: Span): number =>
      Number(
        year.answers.feed % RULES.food !== 0 ||
          (slip === BEFORE_PLAGUE && year.answers.feed >= RULES.food * before.people),
      );
    if (!slip) return undefined;
    const rank = (span: Span): number => isUneven(span) + (this.tollsOf(span)[0]?.dead ? 0.5 : 0);
    for (const span of this.spans.toSorted((a, b) => rank(a) - rank(b))) {
      const [toll] = this.tollsOf(span);
      const isNeeded = toll && this.tollsFor({ ...theory, [term]: undefined }, span).length === 0;
      const finding = isNeeded && this.shownIn(span, toll, term, slip);
      if (finding) return finding;
    }
    return undefined;
  }

  /** Undefined where the rules would have left as many people, or the figures make no sense. */
  private shownIn(span: Span, toll: Toll, term: PeopleTerm, slip: string): Finding | undefined {
    const { evidence } = this;
    const { year, before, after } = span;
    const { came } = toll;
    // A late plague has struck other people, and the newcomers have been reckoned without it.
    const isLate = slip === BEFORE_PLAGUE && toll.dead > 0;
    const dead = isLate ? Math.floor(before.people / 2) : toll.dead;
    const due =
      (isLate && arrivals(before.people - dead, after.acres, this.stores.get(year)?.[0] ?? 0, 1)) || toll.due;
    const starved =
      slip === BEFORE_PLAGUE || slip === PART_RATION || slip === SPARE_FOOD
        ? unfed(RULES, before.people - dead, year.answers.feed)
        : toll.starved * (term === "dead" ? timesFor(this.theory.starved) : 1);
    const newcomers = term === "dead" && toll.starved > 0 ? came : starved > 0 ? 0 : due;
    // Where the right count is in a variable and the other is in none, the difference lies elsewhere.
    const stored = storesOf(year).map(({ value }) => value);
    const alone = unfed(RULES, before.people, year.answers.feed);
    if (slip === PART_RATION && (toll.dead > 0 || (stored.includes(alone) && !stored.includes(toll.starved))))
      return undefined;
    const amount = term === "came" ? due : amountOf(term, toll);
    const line =
      timesFor(slip) === 0
        ? undefined
        : evidence.changes(year, "people").findLast(({ by }) => by === amount)?.where;
    const where = callsOf(year, ROLE[term])[0]?.where;
    if (term === "famine")
      return evidence.finding(
        year,
        RULE[term],
        `0 newcomers, since ${starved} starved`,
        String(came),
        where ?? line,
      );
    const expected = before.people - dead - starved + newcomers;
    if (expected === after.people || expected < 0) return undefined;
    const whose =
      starved === unfed(RULES, before.people - dead, year.answers.feed) ? "" : " by its own count";
    const sum = `from ${before.people}: ${dead} died of the plague, ${starved} starved${whose}, ${newcomers} came`;
    return evidence.finding(
      year,
      RULE[term],
      `${expected} people (${sum})`,
      `${after.people}, ${slip}`,
      line ?? where,
    );
  }

  /** For when no usual slip accounts for a year: the term that it most likely lies in, and the finding. */
  mismatch(): [PeopleTerm, Finding] | undefined {
    // A year that the rules account for shows nothing, though the slips of other years do not fit it.
    const span = this.unexplained.find(
      (one) => this.tollsOf(one).length + this.tollsFor({}, one).length === 0,
    );
    if (!span) return undefined;
    const { year, before, after } = span;
    const hungry = this.unexplained.some((one) => one.year.answers.feed !== RULES.food * one.before.people);
    const struck = this.unexplained.every((one) => one.after.people < 0.75 * one.before.people);
    const right = this.outcomes({}, span).map((toll) => before.people - toll.dead - toll.starved + toll.came);
    // Its own counts make no sense, which their checks have named.
    if (right.some((people) => people < 0)) return undefined;
    const known = [
      0,
      ...this.outcomes({}, span).flatMap(({ dead, starved, came }) => [-dead, -starved, came]),
    ];
    const line = this.evidence.changes(year, "people").find(({ by }) => !known.includes(by))?.where;
    const rule = "The population changes by the plague, starvation and the newcomers.";
    const expected = `${[...new Set(right)].slice(0, 3).join(" or ")} people, from ${before.people}`;
    return [
      struck ? "dead" : hungry ? "starved" : "came",
      this.evidence.finding(year, rule, expected, String(after.people), line),
    ];
  }

  private tollsFor(theory: PeopleTheory, span: Span): Toll[] {
    const lost = ({ dead, starved }: Toll): number =>
      timesFor(theory.dead) * dead + timesFor(theory.starved) * starved;
    return this.outcomes(theory, span).filter(
      (toll) => span.before.people - lost(toll) + toll.came === span.after.people,
    );
  }

  /** What a plague may have killed. One that no call shows must show in a variable, or it could explain too much. */
  private deathsIn(year: Year, halves: readonly number[]): number[] {
    const { evidence } = this;
    const results = usable(resultsOf(year, "plagueDeaths"));
    const stored = storesOf(year).map(({ value }) => value);
    const seen = halves.filter((dead) => evidence.shows(year, "people", -dead) || stored.includes(dead));
    if (results.length === 0 || evidence.isOdd("plagueDeaths")) return [...results, 0, ...seen];
    // A game may keep the half that the method gives, and lose the other.
    return [...results, ...(results.some((dead) => halves.includes(dead)) ? seen : [])];
  }

  private outcomes(theory: PeopleTheory, { year, before, after }: Span): Toll[] {
    const feed = year.answers.feed + (theory.ration ? RULES.food - 1 : 0);
    const anyNumber = Array.from({ length: MOST_NEWCOMERS + 1 }, (_, number) => number);
    const starving = (people: number): number =>
      theory.spare ? people - Math.floor(feed / RULES.food) : unfed(RULES, people, feed);
    const early = theory.starved === BEFORE_PLAGUE ? starving(before.people) : undefined;
    // A plague that comes late strikes whoever is there by then.
    const later =
      early === undefined
        ? []
        : [before.people - early, ...this.evidence.changes(year, "people").map(({ to }) => to)];
    const halves = [...new Set([before.people, ...later].flatMap(halvesOf))];
    return this.deathsIn(year, halves).flatMap((dead) => {
      const living = before.people - timesFor(theory.dead) * dead;
      return orElse(resultsOf(year, "starvationDeaths"), () => [early ?? starving(living)]).flatMap(
        (starved) => {
          const formula = (this.stores.get(year) ?? []).flatMap((grain) =>
            [living, ...later.slice(0, 1)].map((people) => arrivals(people, after.acres, grain, 1)),
          );
          const dues = orElse(resultsOf(year, "immigrants"), () =>
            formula.some(Number.isNaN) ? anyNumber.slice(1) : formula,
          );
          return [...new Set(dues)].flatMap((due) => {
            const fed = theory.came === OTHER_NUMBER ? anyNumber : [timesFor(theory.came) * due];
            // One more person, where part of a ration is left, is a slip in rounding and no newcomer.
            // A solution in which nobody starves may well know of no famine.
            const hungry = theory.famine
              ? this.comings.length > 0
                ? [0, ...this.comings]
                : [...anyNumber.filter((came) => came !== 1 || year.answers.feed % RULES.food === 0), due]
              : timesFor(theory.starved) === 0 && resultsOf(year, "starvationDeaths").length === 0
                ? [0, ...fed]
                : [0];
            // A broken starvationDeaths may give less than nobody, which one solution takes for a famine and another not.
            return (starved > 0 ? hungry : starved < 0 ? [0, ...fed] : fed).map((came) => ({
              dead,
              starved,
              due,
              came,
            }));
          });
        },
      );
    });
  }
}
