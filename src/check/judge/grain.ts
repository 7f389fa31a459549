// The store, from one year's first question to the next.
import { seedFor } from "../../games/hammurabi/formulas.ts";
import { OPENING, RULES, type Topic } from "../brief.ts";
import { isRatsShare, YIELDS } from "../play/gauges.ts";
import { isVariable, numbersIn } from "../play/slots.ts";
import { callsOf, resultsOf, storesOf, type Year } from "../play/year.ts";
import type { Finding } from "../verdict.ts";
import type { Evidence, Span } from "./evidence.ts";
import { bestFit, type Theory, theoriesOf } from "./ledger.ts";

/** The bushels that an acre changes hands for, by the price shown. */
const TRADES = {
  "as if the price were 19": () => OPENING.price,
  "as if the price were next year's": (_: number, next: number) => next,
  "as if the price were 0": () => 0,
  "as if the price were 1": () => 1,
  "as if the trade were made twice": (price: number) => 2 * price,
  "as if the grain went the other way": (price: number) => -price,
} as const;
const SEED_COSTS = {
  "as if seed were free": 0,
  "as if seed cost 1 an acre": 1,
  "as if seed were paid for twice": 4,
  "as if seed cost 0.5 an acre": 0.5,
  "as if seed cost 3 an acre": 3,
  "as if planting brought in 1 an acre": -1,
  "as if planting brought in 2 an acre": -2,
  "as if planting brought in 3 an acre": -3,
} as const;
const FOOD_COSTS = { "as if food were free": 0, "as if the food were taken twice": 2 } as const;
const HARVESTS = { "as if there were no harvest": 0, "as if the harvest were added twice": 2 } as const;
const RATS = {
  "as if the rats had eaten nothing": 0,
  "as if the rats had eaten twice": 2,
  "as if the rats had brought grain": -1,
} as const;
/** This follows from a fault that is seen in the call, and is not named again. */
const SEED_AS_HARVESTED = "for the acres that harvest was given";
const FOOD_AS_NEEDED = "as if only the food that is needed were taken";

const keysOf = <Table extends object>(table: Table) => Object.keys(table) as (keyof Table & string)[];
const TERMS = {
  plant: [...keysOf(SEED_COSTS), SEED_AS_HARVESTED],
  buy: keysOf(TRADES),
  sell: keysOf(TRADES),
  feed: [...keysOf(FOOD_COSTS), FOOD_AS_NEEDED],
  harvest: keysOf(HARVESTS),
  rats: keysOf(RATS),
} as const;
export type GrainTerm = keyof typeof TERMS;
type GrainTheory = Theory<typeof TERMS>;
let theories: GrainTheory[] | undefined;

/** One way in which a year's luck may have gone. */
export interface Crop {
  readonly harvest: number;
  readonly rats: number;
  /** Once the seed is sown, and once the harvest is in. */
  readonly sown: number;
  readonly reaped: number;
}

/** Luck that was not recorded is taken from the report where it can be, since too much is possible otherwise. */
const READINGS = [
  { harvest: true, rats: true },
  { harvest: false, rats: true },
  { harvest: true, rats: false },
  { harvest: false, rats: false },
  // At last, any amounts by which the store's variable is seen to change.
  { harvest: false, rats: false, changes: true },
] as const;

interface Page extends Span {
  readonly printed: ReadonlySet<number>;
  readonly changes: readonly number[];
  /** Every amount that a call gave, a variable took or the store changed by. Unknown where the store is only read from the report. */
  readonly stored: ReadonlySet<number> | undefined;
  /** What the year's answers may be taken to cost. */
  readonly costs: readonly number[];
  readonly harvests: readonly number[];
  readonly rats: readonly number[];
  /** The method's result need not be the harvest, or the loss. */
  readonly odd: Readonly<Record<"harvest" | "rats", boolean>>;
}

/** A method that was called twice may have had either result used, or both. */
export function usable(results: readonly number[]): number[] {
  return results.length > 1 ? [...results, results.reduce((sum, one) => sum + one)] : [...results];
}

function spending(
  theory: GrainTheory,
  { year, before, after }: Span,
): Record<"buy" | "sell" | "feed" | "plant", number> {
  const { buy, sell, feed, plant } = year.answers;
  const traded = (acres: number, slip: GrainTheory["buy"]): number =>
    acres && acres * (slip ? TRADES[slip](before.price, after.price) : before.price);
  const seed = (slip: GrainTheory["plant"]): number => {
    if (slip === SEED_AS_HARVESTED) return seedFor(RULES, callsOf(year, "harvest")[0]?.args[0] ?? plant);
    return slip ? Math.trunc(plant * SEED_COSTS[slip]) : seedFor(RULES, plant);
  };
  const food =
    theory.feed === FOOD_AS_NEEDED
      ? Math.min(feed, RULES.food * before.people)
      : feed * (theory.feed ? FOOD_COSTS[theory.feed] : 1);
  return {
    buy: -traded(buy, theory.buy),
    sell: traded(sell, theory.sell),
    feed: -food,
    plant: -seed(theory.plant),
  };
}

/** The likeliest come first: those without rats, and then those with a share that the rules allow. */
function cropsFor(theory: GrainTheory, page: Page, printed: (typeof READINGS)[number] | undefined): Crop[] {
  const { buy, sell, feed, plant } = spending(theory, page);
  const sown = page.before.grain + buy + sell + feed + plant;
  const [gain, loss] = [theory.harvest ? HARVESTS[theory.harvest] : 1, theory.rats ? RATS[theory.rats] : 1];
  const { plant: field } = page.year.answers;
  const seen =
    printed && "changes" in printed
      ? [0, ...page.changes.filter((by) => ![buy, sell, feed, plant].includes(by))]
      : [];
  const possible = [
    ...YIELDS.map((each) => each * field),
    ...seen.filter((by) => by >= 0 && by % field === 0),
  ].filter((one) => !printed?.harvest || gain === 0 || one === 0 || page.printed.has(one));
  const harvests = [...page.harvests, ...(page.harvests.length === 0 || page.odd.harvest ? possible : [])];
  const crops = harvests.flatMap((harvest): Crop[] => {
    const reaped = sown + gain * harvest;
    const gone = reaped - page.after.grain;
    const isUnseenLoss =
      gone === 0 ||
      (loss === 1 && gone > 0 && seen.includes(-gone)) ||
      (loss === 1 && gone > 0 && (printed?.rats ? page.printed.has(gone) : isRatsShare(gone, reaped)));
    const rats =
      page.rats.find((one) => loss * one === gone) ??
      ((page.rats.length === 0 || page.odd.rats) && isUnseenLoss ? gone : undefined);
    if (rats === undefined) return [];
    // A slip together with luck that nothing shows could account for any year.
    const isShown = (amount: number): boolean =>
      amount === 0 || !page.stored || page.stored.has(amount) || page.printed.has(amount);
    const isAnswer =
      (rats > 0 && !page.rats.includes(rats) && page.costs.includes(rats)) ||
      (gain * harvest > 0 &&
        !!page.stored &&
        page.costs.includes(harvest) &&
        ![...page.harvests, ...page.changes].includes(harvest));
    const isSure =
      Object.values(theory).every((slip) => !slip) ||
      (isShown(gain && harvest) && isShown(rats) && !isAnswer);
    return isSure ? [{ harvest, rats, sown, reaped }] : [];
  });
  const rank = ({ rats, reaped }: Crop): number => (rats === 0 ? 0 : isRatsShare(rats, reaped) ? 1 : 2);
  const shown = crops.filter(({ harvest, rats }) =>
    [harvest, -rats].every((by) => by === 0 || page.changes.includes(by)),
  );
  return (shown.length > 0 ? shown : crops).sort((a, b) => rank(a) - rank(b));
}

function termsOf(
  theory: GrainTheory,
  span: Span,
  { harvest, rats }: Pick<Crop, "harvest" | "rats">,
): Record<GrainTerm, number> {
  return {
    ...spending(theory, span),
    harvest: harvest * (theory.harvest ? HARVESTS[theory.harvest] : 1),
    rats: -rats * (theory.rats ? RATS[theory.rats] : 1),
  };
}

/** Such as "from 2800: food -2000, seed -52, harvest +156". */
function sumOf(theory: GrainTheory, span: Span, crop: Pick<Crop, "harvest" | "rats">): string {
  const { buy, sell, feed, plant, harvest, rats } = termsOf(theory, span, crop);
  const terms = Object.entries({ land: buy + sell, food: feed, seed: plant, harvest, rats }).filter(
    ([, amount]) => amount !== 0,
  );
  return `from ${span.before.grain}: ${terms.map(([name, amount]) => `${name} ${amount > 0 ? "+" : ""}${amount}`).join(", ")}`;
}

/** False where a sale that brought in nothing has made the answers after it impossible, so that no rule says what they do. */
function couldPay(evidence: Evidence, { year, before }: Span): boolean {
  if (!isVariable(evidence.player.gauges.grain ?? "")) return true;
  const gained = evidence.changes(year, "grain").reduce((sum, { by }) => sum + Math.max(0, by), 0);
  return year.answers.feed + seedFor(RULES, year.answers.plant) <= before.grain + gained;
}

/** The lines that take the same from the store for each acre planted, year after year. That is seed, and never luck. */
function seedLines(evidence: Evidence): Set<string> {
  const costs = new Map<string, { plant: number; by: number }[]>();
  for (const year of evidence.whole)
    for (const { by, where } of evidence.changes(year, "grain"))
      if (by !== 0) costs.set(where, [...(costs.get(where) ?? []), { plant: year.answers.plant, by }]);
  const isSeed = (all: readonly { plant: number; by: number }[]): boolean =>
    new Set(all.map(({ plant }) => plant)).size >= 3 &&
    Object.values(SEED_COSTS).some(
      (cost) => cost > 0 && all.every(({ plant, by }) => by === -Math.trunc(cost * plant)),
    );
  return new Set([...costs].filter(([, all]) => isSeed(all)).map(([where]) => where));
}

function pageOf(evidence: Evidence, span: Span, seedAt: ReadonlySet<string>): Page {
  const { year, before, after } = span;
  const { buy, feed, plant } = year.answers;
  const changes = evidence.changes(year, "grain").map(({ by }) => by);
  const [harvests, rats] = [usable(resultsOf(year, "harvest")), usable(resultsOf(year, "grainEatenByRats"))];
  const stored = [...changes, ...storesOf(year).map(({ value }) => value), ...harvests, ...rats].map(
    Math.abs,
  );
  return {
    ...span,
    printed: numbersIn(year.report),
    changes,
    stored: isVariable(evidence.player.gauges.grain) ? new Set(stored) : undefined,
    costs: [
      buy * before.price,
      buy * after.price,
      feed,
      RULES.food * before.people,
      plant,
      seedFor(RULES, plant),
      ...evidence.changes(year, "grain").flatMap(({ by, where }) => (seedAt.has(where) ? -by : [])),
    ],
    harvests,
    rats,
    odd: { harvest: evidence.isOdd("harvest"), rats: evidence.isOdd("grainEatenByRats") },
  };
}

const RULE: Readonly<Record<GrainTerm, string>> = {
  buy: "Land changes hands at the price shown.",
  sell: "Land changes hands at the price shown.",
  feed: "The grain that is fed to the people is gone.",
  plant: "Planting costs 2 bushels an acre.",
  harvest: "The harvest is added to the store.",
  rats: "What the rats eat is gone.",
};

export class GrainLedger {
  readonly pages: readonly Page[];
  readonly unexplained: readonly Page[];
  private readonly evidence: Evidence;
  private readonly theory: GrainTheory;
  private readonly reading: (typeof READINGS)[number] | undefined;

  constructor(evidence: Evidence) {
    this.evidence = evidence;
    const seedAt = seedLines(evidence);
    this.pages = evidence
      .spans("grain")
      .filter(({ year, before }) => year.answers.buy + year.answers.sell === 0 || !Number.isNaN(before.price))
      .filter((span) => couldPay(evidence, span))
      .map((span) => pageOf(evidence, span, seedAt));
    theories ??= theoriesOf(TERMS);
    const tests = READINGS.map(
      (printed) => (theory: GrainTheory, page: Page) => cropsFor(theory, page, printed).length > 0,
    );
    const { theory, unexplained, test } = bestFit(
      theories,
      this.pages,
      tests,
      this.pages.every(({ stored }) => stored),
      (theory, page) =>
        cropsFor(theory, page, READINGS.at(-1)).some((crop) => {
          const terms = termsOf(theory, page, crop);
          return keysOf(theory).every((term) => evidence.shows(page.year, "grain", terms[term]));
        }),
    );
    this.theory = theory;
    this.unexplained = unexplained;
    this.reading = READINGS[test];
  }

  /** The likeliest luck of each year that is accounted for. */
  get crops(): (Span & Crop)[] {
    return this.pages.flatMap((page) => {
      const crop = this.cropOf(page.year);
      return crop ? { ...page, ...crop } : [];
    });
  }

  /** Whether a term is as the rules have it in every year with that answer. */
  isSound(term: Topic): boolean {
    return !this.theory[term] && !this.unexplained.some(({ year }) => year.answers[term] > 0);
  }

  /** The sums fail only in years of trade, and the store's variable does not show that the trade is not the cause. */
  get blamesTrade(): boolean {
    const isCleared = (page: Page): boolean => {
      const { buy, sell } = spending(this.theory, page);
      const changes = this.evidence.changes(page.year, "grain").map(({ by }) => by);
      return changes.length > 0 && [0, ...changes].includes(buy + sell);
    };
    return (
      this.unexplained.every(({ year }) => year.answers.buy + year.answers.sell > 0) &&
      !this.unexplained.every(isCleared)
    );
  }

  /** The solution's own price for seed, if it has one. It may well limit planting by that price, which is the same fault. */
  get seedCost(): number | undefined {
    const slip = this.theory.plant;
    return slip && slip !== SEED_AS_HARVESTED && slip.includes("seed cost") ? SEED_COSTS[slip] : undefined;
  }

  cropsOf(year: Year): Crop[] {
    const page = this.pages.find((one) => one.year === year);
    return page ? cropsFor(this.theory, page, this.reading) : [];
  }

  cropOf(year: Year): Crop | undefined {
    const page = this.pages.find((one) => one.year === year);
    if (!page) return undefined;
    const [crop] = this.cropsOf(year);
    const [[harvest], [rats]] = [page.harvests, page.rats];
    if (crop || harvest === undefined || rats === undefined) return crop;
    // The year does not add up, but the store's variable may still show each of its terms going in.
    const terms = Object.values(spending(this.theory, page));
    const changes = [0, ...this.evidence.changes(year, "grain").map(({ by }) => by)];
    const sown = terms.reduce((sum, term) => sum + term, page.before.grain);
    return [...terms, harvest, -rats].every((term) => changes.includes(term))
      ? { harvest, rats, sown, reaped: sown + harvest }
      : undefined;
  }

  /** Names the slip in a term, in the first year that shows it. The same slip in buying and selling is named once. */
  slipIn(term: GrainTerm): Finding | undefined {
    const { theory, evidence } = this;
    const slip = theory[term];
    if (!slip || slip === SEED_AS_HARVESTED || (term === "sell" && slip === theory.buy)) return undefined;
    const mended = { ...theory, [term]: undefined };
    const amounts = (one: GrainTheory, span: Span & Crop): number => termsOf(one, span, span)[term];
    const span = this.crops.find((one) => amounts(theory, one) !== amounts(mended, one));
    if (!span) return undefined;
    const [wrong, right] = [amounts(theory, span), amounts(mended, span)];
    const { year, after } = span;
    const changes = evidence.changes(year, "grain");
    const line =
      wrong === 0
        ? undefined
        : (changes.findLast(({ by }) => by === wrong) ?? changes.findLast(({ by }) => by === right))?.where;
    const start =
      term === "harvest" || term === "rats"
        ? callsOf(year, term === "rats" ? "grainEatenByRats" : term)[0]?.where
        : year.asked.get(term);
    const isGuess = term === "harvest" && resultsOf(year, "harvest").length === 0;
    const expected = isGuess
      ? `a harvest of ${year.answers.plant} times 1 to 6 in the store`
      : `${after.grain - wrong + right} bushels in the store (${sumOf(mended, span, span)})`;
    return evidence.finding(year, RULE[term], expected, `${after.grain}, ${slip}`, line ?? start);
  }

  /** For when no usual slip accounts for a year. */
  mismatch(): Finding | undefined {
    const [page] = this.unexplained;
    if (!page) return undefined;
    const { year, before, after, harvests, rats } = page;
    const { buy, sell, feed, plant } = spending(this.theory, page);
    const sown = before.grain + buy + sell + feed + plant;
    const [harvest, eaten] = [harvests[0], rats[0]];
    const expected =
      harvest === undefined || eaten === undefined
        ? `the ${sown} bushels left after sowing (${sumOf(this.theory, page, { harvest: 0, rats: 0 })}), with the harvest and less the rats' share`
        : `${sown + harvest - eaten} bushels in the store (${sumOf(this.theory, page, { harvest, rats: eaten })})`;
    const known = [0, buy, sell, feed, plant, ...harvests, ...rats.map((one) => -one)];
    const line = this.evidence.changes(year, "grain").find(({ by }) => !known.includes(by))?.where;
    const steps = page.changes.filter((by) => by !== 0).map((by) => (by > 0 ? `+${by}` : by));
    return this.evidence.finding(
      year,
      "The store changes by the trade, the food, the seed, the harvest and the rats.",
      expected,
      `${after.grain}${steps.length > 0 ? `, by steps of ${steps.join(", ")}` : ""}`,
      line,
    );
  }
}
