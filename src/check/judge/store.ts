// The checks of what a player does with the store: trading, and feeding and sowing.
import { RULES } from "../brief.ts";
import { PRICES } from "../play/gauges.ts";
import { YEARS_FOR_ALL_PRICES, yearsOfFreshLuck } from "../play/survey.ts";
import { callsOf, resultsOf } from "../play/year.ts";
import { type Finding, holds, unless, type Verdict } from "../verdict.ts";
import type { Books } from "./books.ts";
import { wrongField } from "./crops.ts";
import { notOnce } from "./events.ts";
import type { Evidence } from "./evidence.ts";

/** One price lasts so long with a chance of 7⁻⁸, or 1.7e-7. */
const YEARS_FOR_A_PRICE = 8;

function wrongPrice(evidence: Evidence): Finding | undefined {
  const rule = "Each year has a new price of land, from 17 to 23.";
  const spans = evidence.spans("price").filter(({ year }) => year.end === "next");
  for (const { year, after } of spans) {
    const drawn = resultsOf(year, "newCostOfLand");
    const where = evidence.changes(year, "price").at(-1)?.where ?? callsOf(year, "newCostOfLand")[0]?.where;
    if (drawn.length > 0 && !drawn.includes(after.price))
      return evidence.finding(year, rule, `${drawn[0]}, as newCostOfLand gave`, String(after.price), where);
    if (drawn.length === 0 && (after.price < RULES.lowestPrice || after.price > RULES.highestPrice))
      return evidence.finding(year, rule, "17 to 23", String(after.price), where);
  }
  const last = spans.at(-1);
  const isFixed = spans.every(
    ({ year, after }) => after.price === last?.after.price && resultsOf(year, "newCostOfLand").length === 0,
  );
  // A price that is stuck in the early years only is not stuck for ever.
  const isLate = spans.some(({ year }) => year.number > 1);
  if (last && isFixed && isLate && yearsOfFreshLuck(evidence.player) >= YEARS_FOR_A_PRICE)
    return evidence.finding(
      last.year,
      rule,
      "a price that moves",
      `${last.after.price} every year`,
      undefined,
    );
  const draws = spans.filter(({ year }) => evidence.changes(year, "price").length > 0);
  const unseen = PRICES.filter((price) => draws.every(({ after }) => after.price !== price));
  const isOwnDraw = evidence.player.watched && !evidence.player.called.get("newCostOfLand")?.method;
  if (last && isOwnDraw && unseen.length > 0 && draws.length >= YEARS_FOR_ALL_PRICES) {
    const got = `never ${unseen.join(" or ")} in ${draws.length} years`;
    return evidence.finding(
      last.year,
      rule,
      "each price",
      got,
      evidence.changes(last.year, "price").at(-1)?.where,
    );
  }
  return notOnce(evidence, "newCostOfLand", rule);
}

function wrongAcres(evidence: Evidence): Finding[] {
  const wrong = evidence
    .spans("acres")
    .filter(({ year, before, after }) => after.acres !== before.acres + year.answers.buy - year.answers.sell);
  const firsts = (["buy", "sell"] as const).map((trade) => wrong.find(({ year }) => year.answers[trade] > 0));
  // Acres that change without any trade are one fault, in whatever year.
  const idle = wrong.find(({ year }) => year.answers.buy + year.answers.sell === 0);
  return (idle ? [idle] : firsts.filter((span) => span !== undefined)).map(({ year, before, after }) => {
    const { buy, sell } = year.answers;
    const where =
      evidence.changes(year, "acres").findLast(({ by }) => by !== 0)?.where ??
      year.asked.get(buy > 0 ? "buy" : "sell");
    return evidence.finding(
      year,
      "The city's land changes by the acres bought or sold.",
      `${before.acres + buy - sell} acres, from ${before.acres}`,
      String(after.acres),
      where,
    );
  });
}

function buyerAskedToSell(evidence: Evidence): Finding | undefined {
  const year = evidence.years.find(
    ({ answers, asked }) =>
      answers.buy > 0 && [...asked.keys()].indexOf("sell") > [...asked.keys()].indexOf("buy"),
  );
  return (
    year &&
    evidence.finding(
      year,
      "A player who buys land is not asked to sell.",
      "the question of feeding",
      "the question of selling",
      year.asked.get("sell"),
    )
  );
}

export function checkTrading({ evidence, grain }: Books): Verdict {
  const findings = [
    grain.slipIn("buy"),
    grain.slipIn("sell"),
    grain.blamesTrade ? grain.mismatch() : undefined,
    ...wrongAcres(evidence),
    evidence.isAlwaysDeposed ? undefined : wrongPrice(evidence),
    buyerAskedToSell(evidence),
  ];
  const traded =
    (["buy", "sell"] as const).every(
      (trade) =>
        !evidence.years.some(({ answers }) => answers[trade] > 0) ||
        grain.crops.some(
          ({ year, after }) => year.answers[trade] > 0 && !Number.isNaN(after.acres + after.price),
        ),
    ) && grain.crops.some(({ year }) => year.answers.buy + year.answers.sell > 0);
  return unless(
    findings,
    traded
      ? holds("Land changes hands at the price shown, which is new each year.")
      : evidence.lacking("grain", "acres", "price"),
  );
}

export function checkSeed(books: Books): Verdict {
  const { evidence, grain } = books;
  const field = wrongField(books);
  const findings = [
    field,
    grain.slipIn("plant"),
    grain.slipIn("feed"),
    grain.blamesTrade || field ? undefined : grain.mismatch(),
  ];
  const planted = grain.crops.filter(({ year }) => year.answers.plant > 0).length;
  return unless(
    findings,
    planted > 0
      ? holds("Planting costs 2 bushels an acre, and the grain adds up.")
      : (evidence.unasked("plant") ?? evidence.lacking("grain")),
  );
}
