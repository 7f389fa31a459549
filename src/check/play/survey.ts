// The games that every solution is put through. They judge nothing: the checks read their years afterwards.
import { foodFor } from "../../games/hammurabi/formulas.ts";
import { type City, RULES, type Topic } from "../brief.ts";
import type { Game } from "./game.ts";
import { cityAfter, largestAnswer, NOTHING, type Player, type Wish } from "./player.ts";
import { type Answers, resultsOf, wholeYears, type Year } from "./year.ts";

/** Few enough that no yield can pass for rats, where luck is only seen by its effect. */
const SMALL_FIELD = 26;
/** No other figure of a report is likely to be this, or a multiple of it. */
const LARGE_FIELD = 314;
export const QUIET: Answers = { buy: 0, sell: 0, feed: 2000, plant: SMALL_FIELD };
const MOST_STUDIES = 10;
/** A plague stays away so long with a chance of 0.85⁸⁰, or 2.3e-6. */
export const YEARS_FOR_A_PLAGUE = 80;
/** One of the prices stays away so long with a chance below 7 (6/7)⁹⁰, or 7e-6. */
export const YEARS_FOR_ALL_PRICES = 90;
/** A game in our own Java costs little, and another program has to be started. */
const MOST_GAMES = { watched: 100, other: 20 };
/** For a figure that cannot be read: cautious, so that the answers are still possible. */
const CAUTIOUS: City = { people: 130, grain: 0, acres: 1000, price: RULES.lowestPrice };

/** Whether a game's first year has taught something of its prompts, so that it should be played again. */
async function learnsFrom(player: Player, game: Game): Promise<boolean> {
  const { dialogue } = player;
  for (const [turn, typed] of game.questions)
    if (await dialogue.isMenu(turn, (reply) => player.branch(game, reply, typed))) return true;
  const isNew = game.year.end === "lost" && (game.prompt.kind === "choice" || game.prompt.kind === "unknown");
  return isNew && dialogue.study(game.turn, game.due, (reply) => player.branch(game, reply));
}

/** Plays a first year, and learns each prompt that stops it or was misread. */
async function scout(player: Player, answers: Answers, wish: Wish): Promise<Game> {
  for (let studies = 0; ; studies++) {
    const game = await player.newGame();
    await player.playYear(game, answers, wish);
    if (studies === MOST_STUDIES || !(await learnsFrom(player, game))) return game;
    player.games.pop();
  }
}

/** Behind a menu, no one year has both trades. */
function sequenceOf(years: readonly Year[]): Topic[] {
  const [longest = [], ...others] = years
    .map(({ asked }) => [...asked.keys()])
    .sort((a, b) => b.length - a.length);
  for (const [trade, other, offset] of [
    ["sell", "buy", 1],
    ["buy", "sell", 0],
  ] as const)
    if (!longest.includes(trade) && others.flat().includes(trade))
      longest.splice(Math.max(0, longest.indexOf(other) + offset), 0, trade);
  return longest;
}

/** Learns a solution's prompts and finds its city. Gives its first game. */
export async function getToKnow(player: Player): Promise<Game> {
  const first = await scout(player, QUIET, {});
  if (first.year.asked.size === 0 && first.years.length === 1) return first;
  await scout(player, { ...QUIET, buy: 13, feed: 2150 }, { rats: true });
  await scout(player, { ...QUIET, sell: 57 }, { plague: true });
  player.dialogue.sequence = sequenceOf(player.years);
  player.dialogue.learning = false;
  for (const rats of [false, true])
    await player.playYear(await player.newGame(), { ...QUIET, sell: 83, feed: 1667 }, { rats });
  player.findGauges();
  return first;
}

interface Plan extends Wish {
  /** How many of the people to feed. */
  fed?(people: number): number;
  readonly field?: number;
  readonly sells?: boolean;
  readonly buys?: boolean;
}

/** Feeds and plants as planned, selling land to pay for it, and buys a little when the store allows. */
function answersFor(
  city: City,
  { fed = (people) => people, field = SMALL_FIELD, sells = true, buys = false }: Plan,
  year: number,
  order: readonly Topic[],
): Answers {
  const feed = foodFor(RULES, Math.max(1, Math.ceil(fed(city.people))));
  // A solution may pay less for land than it shows. What is left over lets the rats be told from a poor yield.
  // One that asks for food before land must have next year's in store.
  const spare = 700 + (order.indexOf("feed") < order.indexOf("sell") ? 1.5 * feed : 0);
  const short = sells ? feed + 2 * field + spare - city.grain : 0;
  const sell = Math.min(
    city.acres - SMALL_FIELD,
    Math.ceil(short / Math.min(RULES.lowestPrice, city.price || 1)),
  );
  const wanted = { buy: short < -400 ? 5 + year : Number(buys), sell, feed, plant: field };
  const answers = { ...NOTHING };
  for (const topic of order) {
    const most = largestAnswer(topic, cityAfter(city, answers)) - (topic === "feed" ? 2 : 0);
    answers[topic] = Math.max(0, Math.floor(Math.min(wanted[topic], most)));
  }
  return answers;
}

/** Plays until the game or the plans end. */
async function reign(player: Player, plans: readonly Plan[]): Promise<Game> {
  const { sequence } = player.dialogue;
  // A sale may be made at the question of buying.
  const isSigned = !sequence.includes("sell") && player.years.some(({ answers }) => answers.sell > 0);
  const order = isSigned
    ? sequence.flatMap((topic): Topic[] => (topic === "buy" ? [topic, "sell"] : [topic]))
    : sequence;
  const game = await player.newGame();
  for (const plan of plans) {
    const { year } = game;
    if (year.end !== "open") break;
    const sold = game.years.reduce((sum, { answers }) => sum + answers.sell - answers.buy, 0);
    const city = { ...CAUTIOUS, acres: CAUTIOUS.acres - sold, ...player.before(year) };
    await player.playYear(game, answersFor(city, plan, year.number, order), plan);
  }
  return game;
}

const wholeTerm = (plan: (year: number) => Plan): Plan[] =>
  Array.from({ length: RULES.years + 2 }, (_, at) => plan(at + 1));
/** Leaves this many more to starve than the people will bear. */
const atTheBrink =
  (more: number) =>
  (people: number): number =>
    people - Math.floor((people * RULES.uprisingPercent) / 100) - more;

/** A program that seeds its luck from the clock's seconds repeats it, and its prices show when it does. */
export function yearsOfFreshLuck(player: Player): number {
  const whole = wholeYears(player.years);
  const pricesTo = (year: Year | undefined): string =>
    year ? `${pricesTo(year.previous)} ${player.after(year).price}` : "";
  return player.watched ? whole.length : new Set(whole.map(pricesTo)).size;
}

/** Whole terms, famines, revolts and answers of 0, with each kind of luck. */
export async function survey(player: Player): Promise<void> {
  const seen = (role: "plagueDeaths" | "harvest" | "grainEatenByRats" | "newCostOfLand"): boolean =>
    !!player.called.get(role)?.method && player.years.some((year) => resultsOf(year, role).length > 0);
  const field = (year: number): number =>
    (seen("harvest") && seen("grainEatenByRats") ? LARGE_FIELD : SMALL_FIELD) + 2 * year;
  let term = await reign(
    player,
    wholeTerm((year) => ({
      plague: year % 4 === 3,
      rats: year % 2 === 0,
      field: field(year),
      fed: (people) => (year === 5 ? 0.87 : 1) * people,
    })),
  );
  player.findGauges();
  // A solution that pays nothing for land can last its term on good harvests, and one that never stores them on ever fewer people.
  const lucky = (year: number): Plan => ({ plague: year <= 2, bestYield: true, field: 1000, sells: false });
  const lean = (year: number): Plan => ({
    plague: year <= 2,
    fed: (people) => (year <= 2 && seen("plagueDeaths") ? 0.4 : 0.76) * people,
    field: 2,
  });
  // A crash may come only of a 0: no rats, nobody starved or no land bought.
  const eventful = (year: number): Plan => ({
    rats: true,
    fed: (people) => 0.9 * people,
    field: field(year),
  });
  const buying = (year: number): Plan => ({ ...lucky(year), buys: true });
  for (const plan of term.year.end === "failed" ? [eventful, buying, lean] : [lucky, lean])
    if (term.years.length < RULES.years && term.year.end !== "lost")
      term = await reign(player, wholeTerm(plan));
  const hungry = (share: number, wish: Wish = {}): Plan => ({
    ...wish,
    fed: (people) => share * people,
    field: field(0),
  });
  await reign(player, [
    hungry(1),
    hungry(0.87, { rats: true }),
    hungry(1.1),
    hungry(0.8, { plague: true }),
    hungry(0.91),
    hungry(1),
    hungry(0.78, { rats: true }),
  ]);
  for (const share of [0.65, 0.95]) await reign(player, [hungry(share)]);
  if (seen("plagueDeaths"))
    for (const more of [0, 1])
      await reign(player, [{ plague: true, fed: (people) => atTheBrink(more)(people / 2) }]);
  // Where a plague cannot be kept away, it may save a ruler in one year and not in another.
  for (const calm of seen("plagueDeaths") ? [0] : [0, 0, 1, 1, 2, 3])
    for (const more of [0, 1])
      await reign(player, [...Array<Plan>(calm).fill({}), { fed: atTheBrink(more) }]);
  for (const answers of [{ buy: 7 }, { plant: 0 }, { feed: 0 }])
    await player.playYear(await player.newGame(), { ...QUIET, ...answers });
  if (!seen("plagueDeaths") || !seen("harvest") || !seen("grainEatenByRats") || !seen("newCostOfLand"))
    for (
      let games = 0;
      games < MOST_GAMES[player.watched ? "watched" : "other"] &&
      yearsOfFreshLuck(player) < (player.watched ? YEARS_FOR_ALL_PRICES : YEARS_FOR_A_PLAGUE);
      games++
    )
      await reign(
        player,
        wholeTerm((year) => ({ plague: year % 4 === 0, rats: year % 2 === 1, field: field(year) })),
      );
  player.findGauges();
}
