import { broken, type Finding, holds, unchecked, type Verdict } from "../verdict.ts";
import { type Account, accountOf, harvestIn, settled, wrongAmong } from "./account.ts";
import { mentions, unreadIn } from "./figures.ts";
import type { Year } from "./game.ts";
import { type Player, quietYear, SEED_AN_ACRE, SMALL_FIELD } from "./player.ts";

const FEWEST_GAMES = 4;
const MOST_GAMES = 24;

/** First years in which nothing is traded, until they show whether the grain adds up. */
export async function quietYears(
  player: Player,
  plant: number,
  fewest = FEWEST_GAMES,
): Promise<{ years: Year[]; accounts: Account[] }> {
  const years: Year[] = [];
  const accounts: Account[] = [];
  const ratYears = (): number => accounts.filter(({ year }) => year.after.rats).length;
  const wantsMore = (): boolean => accounts.length > 0 && (!settled(accounts) || ratYears() < 2);
  while (years.length < fewest || (years.length < MOST_GAMES && wantsMore())) {
    const game = await player.newGame();
    // Where every game has the same luck, a little more food still changes what the rats eat.
    const orders = quietYear(player.city.people + (years.length % 4), { plant });
    // Planting nothing is an edge, which `limits` tries.
    const year = await (plant > 0 ? player.ordinaryYear(game, orders) : game.playYear(orders));
    const account = accountOf(year);
    years.push(year);
    if (account) accounts.push(account);
    if (plant === 0 && year.outcome !== "taken") break;
  }
  return { years, accounts };
}

function cause(accounts: readonly Account[]): string {
  const wrong = wrongAmong(accounts);
  const always = (off: (account: Account) => number): boolean => wrong.every((one) => one.off === off(one));
  const cost = [0, 0.5, 1, 3, 4].find((each) => always(() => (SEED_AN_ACRE - each) * SMALL_FIELD));
  if (cost === 0) return ", as if seed were free";
  if (cost === 4) return ", as if seed were paid for twice";
  if (cost !== undefined) return `, as if seed cost ${cost} an acre`;
  if (always(({ year }) => year.orders.feed)) return ", as if food were free";
  return new Set(wrong.map(({ off, harvest }) => off + harvest)).size === 1 ? ", whatever the harvest" : "";
}

function strayHarvest(years: readonly Year[]): Omit<Finding, "where"> | undefined {
  const possible = [1, 2, 3, 4, 5, 6].map((perAcre) => perAcre * SMALL_FIELD);
  const stray = years.filter((year) => {
    const harvest = year.outcome === "taken" ? harvestIn(year) : undefined;
    return (
      harvest !== undefined &&
      !possible.includes(harvest) &&
      !possible.some((right) => right > SMALL_FIELD && mentions(year.text, right))
    );
  });
  const [year, again] = stray;
  return (
    year &&
    again && {
      rule: "Each planted acre yields 1 to 6 bushels.",
      shownBy: year.shownBy,
      expected: `a harvest of ${SMALL_FIELD} times 1 to 6`,
      got: String(harvestIn(year)),
    }
  );
}

function ratsNotTaken(accounts: readonly Account[]): Omit<Finding, "where"> | undefined {
  const [account, again] = accounts.filter(({ result, off, year: { after, text } }) => {
    // A report may give the grain first, and then what the rats took of it.
    const grainLast = text.lastIndexOf(String(after.grain)) > text.search(/\brats?\b/i);
    return result === "unclear" && off === after.rats && grainLast;
  });
  if (!account || !again) return undefined;
  const { year, expected, got } = account;
  return { rule: "What the rats eat is gone from storage.", shownBy: year.shownBy, expected, got };
}

export async function checkSeed(player: Player): Promise<Verdict> {
  const { broken: already, where, harvestCalled } = player.known;
  const { years, accounts } = await quietYears(
    player,
    SMALL_FIELD,
    harvestCalled ? FEWEST_GAMES : MOST_GAMES,
  );
  const account = settled(accounts);
  const wrong = account?.result === "wrong" && {
    rule: "Planting costs 2 bushels an acre, and the harvest goes into storage.",
    shownBy: account.year.shownBy,
    expected: account.expected,
    got: account.got + cause(accounts),
  };
  const stray = already.has("harvest") ? undefined : strayHarvest(years);
  // A harvest that is reported wrongly also upsets the sum.
  const findings = [stray ?? wrong, account?.result === "right" && ratsNotTaken(accounts)];
  const found = findings.flatMap((finding) => (finding ? [{ ...finding, where: where("playGame") }] : []));
  if (found.length > 0) return broken(...found);
  if (!account && already.has("harvest"))
    return unchecked("The grain cannot be followed while harvest is wrong. Fix that first.");
  if (account)
    return holds(
      `Planting ${SMALL_FIELD} acres took ${SEED_AN_ACRE * SMALL_FIELD} bushels, and the grain added up.`,
    );
  return unchecked(
    unreadIn(player.openingText, ["grain"]) ??
      unreadIn(years[0]?.text ?? "", ["grain", "harvest"]) ??
      "The grain could not be followed. Report the harvest, what the rats ate and the grain in storage, as the exercise's sample does.",
  );
}
