import { broken, type Finding, holds, unchecked, type Verdict } from "../verdict.ts";
import { type Account, accountOf, settled } from "./account.ts";
import { mentions, unreadIn } from "./figures.ts";
import type { Orders, Year } from "./game.ts";
import { type Player, quietYear, SMALL_FIELD } from "./player.ts";
import { quietYears } from "./seed.ts";
import { reign } from "./term.ts";

/** The large sale pays for the later years, which have new prices. Small trades cannot pass for rats. */
const SCRIPTS: readonly (readonly Partial<Orders>[])[] = [
  [{ buy: 3 }],
  [{ sell: 300 }, { buy: 3 }, { sell: 3 }],
];
const KINDS = ["buy at first", "sell at first", "buy later", "sell later"] as const;
const MOST_ROUNDS = 45;

const isWrong = (account: Account | undefined): boolean => account?.result === "wrong";

/** A planting under which the grain of a year without trade is predictable, and how far off it always is. */
async function control(
  player: Player,
  seedHolds: boolean,
): Promise<{ plant: number; off: number } | undefined> {
  if (seedHolds) return { plant: SMALL_FIELD, off: 0 };
  for (const plant of [0, SMALL_FIELD]) {
    const { accounts } = await quietYears(player, plant);
    const account = settled(accounts);
    if (account?.result === "right") return { plant, off: 0 };
    const steady = accounts.every(({ result, off }) => result !== "wrong" || off === account?.off);
    if (account && plant > 0 && steady && Math.abs(account.off) <= 2 * plant)
      return { plant, off: account.off };
  }
  return undefined;
}

function wrongAcres({ before, after, orders, outcome, text, shownBy }: Year): Finding[] {
  if (outcome !== "taken" || before.acres === undefined || after.acres === undefined) return [];
  const acres = before.acres + orders.buy - orders.sell;
  if (mentions(text, acres)) return [];
  const rule = "Land that is bought or sold changes the city's acres.";
  return [{ rule, shownBy, expected: `${acres} acres`, got: String(after.acres) }];
}

function wrongPrice({ year, expected, got, off }: Account): Finding {
  const paid = (year.before.price ?? 0) + off / (year.orders.sell - year.orders.buy);
  return {
    rule: "Land is bought and sold at the price shown.",
    shownBy: year.shownBy,
    expected,
    got: Number.isInteger(paid) && paid >= 0 ? `${got}, as if the price were ${paid}` : got,
  };
}

/** A correct game shows one price ten times running with a chance of (1/7) ** 9, which is 2.5e-8. */
async function fixedPrice(player: Player): Promise<Finding | undefined> {
  const prices = ((await reign(player)) ?? (await reign(player)))?.map(({ before }) => before.price) ?? [];
  if (prices.length < 10 || prices.some((price) => price === undefined || price !== prices[0]))
    return undefined;
  const rule = "Land has a new price each year.";
  return {
    rule,
    shownBy: "Playing for ten years",
    expected: "prices from 17 to 23",
    got: `${prices[0]} every year`,
  };
}

export async function checkTrading(player: Player, seedHolds: boolean): Promise<Verdict> {
  const basis = await control(player, seedHolds);
  const accounts = new Map(KINDS.map((kind) => [kind as string, [] as Account[]]));
  const results = (): (Account | undefined)[] => [...accounts.values()].map(settled);
  const askedToSell: Finding[] = [];
  const acres: Finding[] = [];
  let priceMoved = false;
  const wantsMore = (): boolean =>
    basis !== undefined && results().includes(undefined) && !results().some(isWrong);
  for (let round = 0; round < 2 || (round < MOST_ROUNDS && wantsMore()); round++) {
    // The first script has nothing more to show once its one trade is settled.
    for (const script of SCRIPTS.slice(round >= 2 && results()[0] ? 1 : 0)) {
      const game = await player.newGame();
      const firstPrice = game.figures.price;
      for (const [at, trade] of script.entries()) {
        const { people = at === 0 ? player.city.people : undefined, price } = game.figures;
        if (people === undefined) break;
        const year = await player.ordinaryYear(
          game,
          quietYear(people, { ...trade, plant: basis?.plant ?? SMALL_FIELD }),
        );
        const account = basis && accountOf(year, basis.off);
        const kind = `${trade.buy ? "buy" : "sell"} ${at === 0 ? "at first" : "later"}`;
        if (account && (at === 0 || price !== firstPrice)) accounts.get(kind)?.push(account);
        acres.push(...wrongAcres(year));
        priceMoved ||= year.outcome === "taken" && year.after.price !== firstPrice;
        if (game.askedToSellAfterBuying && script.length === 1) {
          const rule = "A ruler who buys land is not asked to sell.";
          askedToSell.push({
            rule,
            shownBy: `Answering buy ${trade.buy}`,
            expected: "the question of food",
            got: "the question of selling",
          });
        }
        // The next year's sum starts from this one's grain, so that must be sure.
        if (year.outcome !== "taken" || (basis && account?.off !== 0)) break;
      }
    }
  }
  const mispriced = results().find(isWrong);
  const fixed = !priceMoved && !player.known.broken.has("newCostOfLand") && (await fixedPrice(player));
  const findings = [askedToSell[1], fixed, acres.length > 1 && acres[0], mispriced && wrongPrice(mispriced)];
  const found = findings.flatMap((finding) =>
    finding ? [{ ...finding, where: player.known.where("playGame") }] : [],
  );
  if (found.length > 0) return broken(...found);
  if (!basis && player.known.broken.has("seed"))
    return unchecked("The grain does not add up even without trade. Fix seed first.");
  const [buy, sell, ...later] = results();
  if (!buy || !sell)
    return unchecked(
      unreadIn(player.openingText, ["grain", "price"]) ??
        "Trades could not be followed. Ask to buy, then to sell, and report the price of land and the grain in storage each year.",
    );
  if (!later.some(Boolean))
    return unchecked(
      "Trades were right in year 1, but no later report gave a new price of land with the population. Draw a new price each year, and report both.",
    );
  return holds(
    "Land changed hands at the price shown, in the first year and later, and buying skipped selling.",
  );
}
