// The usual slips in a year's grain, and the ways in which the year's luck may have gone with each.
import { seedFor } from "../../games/hammurabi/formulas.ts";
import { OPENING, RULES, TOPICS, type Topic } from "../brief.ts";
import { isRatsShare, YIELDS } from "../play/gauges.ts";
import { callsOf } from "../play/year.ts";
import type { Span } from "./evidence.ts";
import type { Theory } from "./ledger.ts";
import type { Payments } from "./lines.ts";

/** The bushels that an acre changes hands for, by the price shown. */
const TRADES = {
  "as if the price were 19": () => OPENING.price,
  "as if the price were next year's": (_: number, next: number) => next,
  "as if the price were 0": () => 0,
  "as if the price were 1": () => 1,
  "as if the trade were made twice": (price: number) => 2 * price,
  "as if the grain went the other way": (price: number) => -price,
} as const;
export const SEED_COSTS = {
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
export const SEED_AS_HARVESTED = "for the acres that harvest was given";
const FOOD_AS_NEEDED = "as if only the food that is needed were taken";

/** For a payment that its own line shows, and that is no usual slip. */
export const AS_PAID = "which is not what the rules give";

export const keysOf = <Table extends object>(table: Table) => Object.keys(table) as (keyof Table & string)[];
export const TERMS = {
  plant: [...keysOf(SEED_COSTS), SEED_AS_HARVESTED],
  buy: keysOf(TRADES),
  sell: keysOf(TRADES),
  feed: [...keysOf(FOOD_COSTS), FOOD_AS_NEEDED],
  harvest: keysOf(HARVESTS),
  rats: keysOf(RATS),
} as const;
export type GrainTerm = keyof typeof TERMS;
export type GrainTheory = {
  readonly [Term in GrainTerm]?: Theory<typeof TERMS>[Term] | (Term extends Topic ? typeof AS_PAID : never);
};

/** One way in which a year's luck may have gone. */
export interface Crop {
  readonly harvest: number;
  readonly rats: number;
  /** Once the seed is sown, and once the harvest is in. */
  readonly sown: number;
  readonly reaped: number;
}

/** Luck that was not recorded is taken from the report where it can be, since too much is possible otherwise. */
export const READINGS = [
  { harvest: true, rats: true },
  { harvest: false, rats: true },
  { harvest: true, rats: false },
  { harvest: false, rats: false },
  // At last, any amounts by which the store's variable is seen to change.
  { harvest: false, rats: false, changes: true },
] as const;

export interface Page extends Span {
  readonly paid: Payments;
  readonly printed: ReadonlySet<number>;
  readonly changes: readonly number[];
  /** Every amount that a call gave, a variable took or the store changed by. Unknown where the store is only read from the report. */
  readonly stored: ReadonlySet<number> | undefined;
  /** What the year's answers may be taken to cost. */
  readonly costs: readonly number[];
  readonly harvests: readonly number[];
  readonly losses: readonly number[];
  /** The method's result need not be the harvest, or the loss. */
  readonly odd: Readonly<Record<"harvest" | "rats", boolean>>;
}

/** A method that was called twice may have had either result used, or both. */
export function usable(results: readonly number[]): number[] {
  return results.length > 1 ? [...results, results.reduce((sum, one) => sum + one)] : [...results];
}

export function spending(theory: GrainTheory, { year, before, after, paid }: Page): Record<Topic, number> {
  const { buy, sell, feed, plant } = year.answers;
  const asPaid = (topic: Topic): number => paid[topic]?.by ?? 0;
  const traded = (acres: number, slip: keyof typeof TRADES | undefined): number =>
    acres && acres * (slip ? TRADES[slip](before.price, after.price) : before.price);
  const seed = (slip: Theory<typeof TERMS>["plant"]): number => {
    if (slip === SEED_AS_HARVESTED) return seedFor(RULES, callsOf(year, "harvest")[0]?.args[0] ?? plant);
    return slip ? Math.trunc(plant * SEED_COSTS[slip]) : seedFor(RULES, plant);
  };
  const food = (slip: Theory<typeof TERMS>["feed"]): number =>
    slip === FOOD_AS_NEEDED
      ? Math.min(feed, RULES.food * before.people)
      : feed * (slip ? FOOD_COSTS[slip] : 1);
  return {
    buy: theory.buy === AS_PAID ? asPaid("buy") : -traded(buy, theory.buy),
    sell: theory.sell === AS_PAID ? asPaid("sell") : traded(sell, theory.sell),
    feed: theory.feed === AS_PAID ? asPaid("feed") : -food(theory.feed),
    plant: theory.plant === AS_PAID ? asPaid("plant") : -seed(theory.plant),
  };
}

/** The slips that the answers' own lines show, unless the years add up all the same. */
export function slipsSeenIn(pages: readonly Page[]): GrainTheory {
  if (pages.every((page) => cropsFor({}, page, READINGS[0]).length > 0)) return {};
  return Object.fromEntries(
    TOPICS.flatMap((topic) => {
      const fits = (slip: string | undefined): boolean =>
        pages.every(
          (page) => !page.paid[topic] || spending({ [topic]: slip }, page)[topic] === page.paid[topic].by,
        );
      // In some years the right amount may be paid by a line that does other things too.
      const isPaidElsewhere = pages.some((page) => {
        const due = spending({}, page)[topic];
        return due !== 0 && !page.paid[topic]?.where && page.changes.includes(due);
      });
      return fits(undefined) || isPaidElsewhere ? [] : [[topic, TERMS[topic].find(fits) ?? AS_PAID]];
    }),
  );
}

/** The likeliest come first: those without rats, and then those with a share that the rules allow. */
export function cropsFor(
  theory: GrainTheory,
  page: Page,
  printed: (typeof READINGS)[number] | undefined,
): Crop[] {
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
      page.losses.find((one) => loss * one === gone) ??
      ((page.losses.length === 0 || (page.odd.rats && page.losses.some((loss) => loss !== 0))) && isUnseenLoss
        ? gone
        : undefined);
    if (rats === undefined) return [];
    // A slip together with luck that nothing shows could account for any year.
    const isShown = (amount: number): boolean =>
      amount === 0 || !page.stored || page.stored.has(amount) || page.printed.has(amount);
    const isAnswer =
      (rats > 0 && !page.losses.includes(rats) && page.costs.includes(rats)) ||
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

export function termsOf(
  theory: GrainTheory,
  span: Page,
  { harvest, rats }: Pick<Crop, "harvest" | "rats">,
): Record<GrainTerm, number> {
  return {
    ...spending(theory, span),
    harvest: harvest * (theory.harvest ? HARVESTS[theory.harvest] : 1),
    rats: -rats * (theory.rats ? RATS[theory.rats] : 1),
  };
}
