// The store, from one year's first question to the next.
import { seedFor } from "../../games/hammurabi/formulas.ts";
import { RULES, type Topic } from "../brief.ts";
import { isVariable, numbersIn } from "../play/slots.ts";
import { callsOf, resultsOf, storesOf, type Year } from "../play/year.ts";
import type { Finding } from "../verdict.ts";
import type { Evidence, Span } from "./evidence.ts";
import {
  AS_PAID,
  type Crop,
  cropsFor,
  type GrainTerm,
  type GrainTheory,
  keysOf,
  type Page,
  READINGS,
  SEED_AS_HARVESTED,
  SEED_COSTS,
  slipsSeenIn,
  spending,
  TERMS,
  termsOf,
  usable,
} from "./grain-slips.ts";
import { bestFit, theoriesOf } from "./ledger.ts";
import { type Payments, paymentsIn } from "./lines.ts";

let theories: GrainTheory[] | undefined;

const signed = (by: number): string => (by > 0 ? `+${by}` : String(by));

/** Such as "from 2800: food -2000, seed -52, harvest +156". */
function sumOf(theory: GrainTheory, span: Page, crop: Pick<Crop, "harvest" | "rats">): string {
  const { buy, sell, feed, plant, harvest, rats } = termsOf(theory, span, crop);
  const terms = Object.entries({ land: buy + sell, food: feed, seed: plant, harvest, rats }).filter(
    ([, amount]) => amount !== 0,
  );
  return `from ${span.before.grain}: ${terms.map(([name, amount]) => `${name} ${signed(amount)}`).join(", ")}`;
}

/** False where a sale that brought in nothing has made the answers after it impossible, so that no rule says what they do. */
function couldPay(evidence: Evidence, { year, before }: Span): boolean {
  if (!isVariable(evidence.player.gauges.grain ?? "")) return true;
  const gained = evidence.changes(year, "grain").reduce((sum, { by }) => sum + Math.max(0, by), 0);
  return year.answers.feed + seedFor(RULES, year.answers.plant) <= before.grain + gained;
}

function pageOf(evidence: Evidence, span: Span, paid: Payments = {}): Page {
  const { year, before, after } = span;
  const { buy, feed, plant } = year.answers;
  const changes = evidence.changes(year, "grain").map(({ by }) => by);
  const [harvests, losses] = [
    usable(resultsOf(year, "harvest")),
    usable(resultsOf(year, "grainEatenByRats")),
  ];
  const stored = [...changes, ...storesOf(year).map(({ value }) => value), ...harvests, ...losses].map(
    Math.abs,
  );
  return {
    ...span,
    paid,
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
      ...Object.values(paid).map(({ by }) => Math.abs(by)),
    ],
    harvests,
    losses,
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
  private readonly seen: GrainTheory;
  private readonly reading: (typeof READINGS)[number] | undefined;

  constructor(evidence: Evidence) {
    this.evidence = evidence;
    const spans = evidence
      .spans("grain")
      .filter(({ year, before }) => year.answers.buy + year.answers.sell === 0 || !Number.isNaN(before.price))
      .filter((span) => couldPay(evidence, span));
    const payments = paymentsIn(evidence, spans);
    this.pages = spans.map((span) => pageOf(evidence, span, payments.get(span.year)));
    theories ??= theoriesOf(TERMS);
    const seen = slipsSeenIn(this.pages);
    const agreeing = theories.filter((one) => keysOf(seen).every((term) => !one[term]));
    const tests = READINGS.map(
      (printed) => (theory: GrainTheory, page: Page) => cropsFor(theory, page, printed).length > 0,
    );
    const { theory, unexplained, test } = bestFit<GrainTheory, Page>(
      agreeing.map((one) => ({ ...one, ...seen })),
      this.pages,
      tests,
      this.pages.every(({ stored }) => stored),
      (theory: GrainTheory, page) =>
        cropsFor(theory, page, READINGS.at(-1)).some((crop) => {
          const terms = termsOf(theory, page, crop);
          return keysOf(theory).every(
            (term) => term in seen || evidence.shows(page.year, "grain", terms[term]),
          );
        }),
    );
    this.theory = theory;
    this.seen = seen;
    this.unexplained = unexplained;
    this.reading = READINGS[test];
  }

  /** The likeliest luck of each year that is accounted for. */
  get crops(): (Page & Crop)[] {
    return this.pages.flatMap((page) => {
      const crop = this.cropOf(page.year);
      return crop ? { ...page, ...crop } : [];
    });
  }

  /** The game leaves this out of its store, or counts it wrongly, so that no figure for it is the true one. */
  ignores(term: "harvest" | "rats"): boolean {
    return !!this.theory[term] || this.crops.every((crop) => crop[term] === 0);
  }

  /** Whether a term is as the rules have it in every year with that answer. */
  isSound(term: Topic): boolean {
    return !this.theory[term] && !this.unexplained.some(({ year }) => year.answers[term] > 0);
  }

  /** Those that the trade cannot be behind: there was none, or the store's variable shows it going in. */
  private get unexplainedByTrade(): Page[] {
    return this.unexplained.filter((page) => {
      const { buy, sell } = spending(this.theory, page);
      const isTraded = page.year.answers.buy + page.year.answers.sell > 0;
      return !isTraded || (page.changes.length > 0 && [0, ...page.changes].includes(buy + sell));
    });
  }

  get blamesTrade(): boolean {
    return this.unexplainedByTrade.length === 0;
  }

  /** The solution's own price for seed, if it has one. It may well limit planting by that price, which is the same fault. */
  get seedCost(): number | undefined {
    const slip = this.theory.plant;
    return slip && slip !== SEED_AS_HARVESTED && slip !== AS_PAID && slip.includes("seed cost")
      ? SEED_COSTS[slip]
      : undefined;
  }

  cropsOf(year: Year): Crop[] {
    const page = this.pages.find((one) => one.year === year);
    return page ? cropsFor(this.theory, page, this.reading) : [];
  }

  cropOf(year: Year): Crop | undefined {
    const page = this.pages.find((one) => one.year === year);
    if (!page) return undefined;
    const [crop] = this.cropsOf(year);
    const [[harvest], [rats]] = [page.harvests, page.losses];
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
    if (term !== "harvest" && term !== "rats" && term in this.seen) return this.wrongPayment(term, slip);
    const mended = { ...theory, [term]: undefined };
    const amounts = (one: GrainTheory, span: Page & Crop): number => termsOf(one, span, span)[term];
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

  private wrongPayment(topic: Topic, slip: string): Finding | undefined {
    const due = (page: Page): number => spending({}, page)[topic];
    const wrong = this.pages.filter((page) => page.paid[topic]?.by !== due(page));
    const page = wrong.find(({ paid }) => paid[topic]?.where) ?? wrong[0];
    if (!page) return undefined;
    const { by = 0, where = page.year.asked.get(topic) } = page.paid[topic] ?? {};
    const price = topic === "buy" || topic === "sell" ? `, at ${page.before.price} an acre` : "";
    const expected = `the store to change by ${signed(due(page))}${price}`;
    return this.evidence.finding(
      page.year,
      RULE[topic],
      expected,
      signed(by) + (slip === AS_PAID ? "" : `, ${slip}`),
      where,
    );
  }

  /** For when no usual slip accounts for a year. */
  mismatch(): Finding | undefined {
    const page = [...this.unexplainedByTrade, ...this.unexplained].find(
      (one) => cropsFor(this.theory, one, this.reading).length === 0,
    );
    if (!page) return undefined;
    const { year, before, after, harvests, losses } = page;
    const { buy, sell, feed, plant } = spending(this.theory, page);
    const sown = before.grain + buy + sell + feed + plant;
    const [harvest, eaten] = [harvests[0], losses[0]];
    const expected =
      harvest === undefined || eaten === undefined
        ? `the ${sown} bushels left after sowing (${sumOf(this.theory, page, { harvest: 0, rats: 0 })}), with the harvest and less the rats' share`
        : `${sown + harvest - eaten} bushels in the store (${sumOf(this.theory, page, { harvest, rats: eaten })})`;
    const known = [0, buy, sell, feed, plant, ...harvests, ...losses.map((one) => -one)];
    const line = this.evidence
      .changes(year, "grain")
      .find(({ by }) => !known.includes(by) && !page.costs.includes(-by))?.where;
    const steps = page.changes.filter((by) => by !== 0).map(signed);
    return this.evidence.finding(
      year,
      "The store changes by the trade, the food, the seed, the harvest and the rats.",
      expected,
      `${after.grain}${steps.length > 0 ? `, by steps of ${steps.join(", ")}` : ""}`,
      line,
    );
  }
}
