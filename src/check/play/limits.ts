import { listed } from "../../engine/wording.ts";
import { broken, type Finding, holds, unchecked, type Verdict } from "../verdict.ts";
import { EDGES, type Edge, type EdgeOf } from "./edges.ts";
import { mentions } from "./figures.ts";
import type { Game } from "./game.ts";
import { BUSHELS_A_PERSON, type City, cityOf, confirmed, type Player, quietYear } from "./player.ts";
import { ORDERS, type Order } from "./questions.ts";

const ASKS: Readonly<Record<Order, string>> = {
  buy: "askHowManyAcresToBuy",
  sell: "askHowManyAcresToSell",
  feed: "askHowMuchGrainToFeedPeople",
  plant: "askHowManyAcresToPlant",
};

type Trial = Finding | "right" | "unclear";

async function arrive(player: Player, edgeOf: EdgeOf): Promise<{ game: Game; edge: Edge } | undefined> {
  const game = await player.newGame();
  const edge = edgeOf(player.city);
  const reached =
    (await game.give(edge.first)) === "taken" && (await game.reach(edge.order, 1)) === undefined;
  return reached ? { game, edge } : undefined;
}

function failure(player: Player, { turn: { trouble } }: Game, finding: Omit<Finding, "got">): Trial {
  const seen = player.mishaps.some((mishap) => mishap.trouble.what === trouble?.what);
  if (!trouble || seen || player.calculationBehind(trouble)) return "unclear";
  return { ...finding, got: `a failure: it ${trouble.what}`, where: trouble.where ?? finding.where };
}

/** The answer is given twice, since a test with `if` in place of `while` lets the second through. */
async function tryImpossible(player: Player, edgeOf: EdgeOf, negative: boolean): Promise<Trial> {
  const arrival = await arrive(player, edgeOf);
  if (!arrival) return "unclear";
  const { game, edge } = arrival;
  for (const again of [false, true]) {
    if (again && (await game.reach(edge.order, 1)) === "skipped") return "unclear";
    const outcome = await game.answer(edge.order, negative ? -1 : edge.most + 1, false);
    if (outcome === "refused") continue;
    // What looked like a refusal may have been the last words of a game that waits for a key.
    if (outcome === "lost" || (again && outcome === "ended")) return "unclear";
    const finding = {
      rule: again
        ? "A question is asked until its answer is possible."
        : `${negative ? "A negative" : "An impossible"} answer is asked again.`,
      shownBy: negative ? game.shownBy : `${game.shownBy}, with ${edge.limit}`,
      expected: "the same question",
      where: player.known.where(ASKS[edge.order]),
    };
    if (outcome === "failed") return failure(player, game, finding);
    if (edge.order === "plant") return { ...finding, got: "the end of the year" };
    return { ...finding, got: outcome === "ended" ? "the end of the game" : "the next one" };
  }
  return "right";
}

async function judgePossible(
  player: Player,
  game: Game,
  order: Order,
  amount: number,
  limit: string,
): Promise<Trial> {
  const outcome = await game.answer(order, amount, true);
  const finding = {
    rule: "A possible answer is taken.",
    shownBy: `${game.shownBy}, with ${limit}`,
    expected: "the game to go on",
    where: player.known.where(ASKS[order]),
  };
  if (outcome === "failed") return failure(player, game, finding);
  if (outcome === "refused") return { ...finding, got: `a refusal: ${game.lastLine}` };
  // All the grain is more than enough food, so no uprising can follow it.
  if (outcome === "ended" && order === "feed") return { ...finding, got: "its end" };
  return outcome === "lost" ? "unclear" : "right";
}

async function tryPossible(player: Player, edgeOf: EdgeOf, amount?: number): Promise<Trial> {
  const arrival = await arrive(player, edgeOf);
  if (!arrival) return "unclear";
  const { game, edge } = arrival;
  return judgePossible(player, game, edge.order, amount ?? edge.most, edge.limit);
}

/** Divisible by 18, 20, 21 and 22, so that one second year in three can spend every bushel on land. */
const DIVISIBLE_GRAIN = 13_860;
const GAMES_TO_SPEND_ALL = 30;

async function trySpendingAll(player: Player): Promise<Trial> {
  for (let games = 0; games < GAMES_TO_SPEND_ALL; games++) {
    const game = await player.newGame();
    const { city } = player;
    const sell = Math.ceil((DIVISIBLE_GRAIN + BUSHELS_A_PERSON * city.people - city.grain) / city.price);
    const feed = city.grain + sell * city.price - DIVISIBLE_GRAIN;
    const {
      outcome,
      after: { grain, price },
    } = await game.playYear(quietYear(city.people, { sell, feed, plant: 0 }));
    if (outcome !== "taken" || !grain || !price) break;
    if (grain === DIVISIBLE_GRAIN && grain % price === 0 && (await game.reach("buy", 1)) === undefined)
      return judgePossible(player, game, "buy", grain / price, `${grain} bushels and land at ${price}`);
  }
  return "unclear";
}

/** The same slip in several questions is one fault. */
function merged(found: readonly { order: Order; finding: Finding }[]): Finding[] {
  const rules = new Set(found.map(({ finding }) => finding.rule));
  return [...rules].flatMap((rule) => {
    const [first, ...others] = found.filter(({ finding }) => finding.rule === rule);
    if (!first) return [];
    const also = ORDERS.filter(
      (order) => order !== first.order && others.some((other) => other.order === order),
    );
    return {
      ...first.finding,
      got: first.finding.got + (also.length > 0 ? ` (likewise for ${listed(also, "and")})` : ""),
    };
  });
}

export async function checkLimits(player: Player): Promise<Verdict> {
  const { city, known, openingText } = player;
  const shown = (...names: (keyof City)[]): boolean =>
    names.every((name) => mentions(openingText, cityOf(openingText)[name]));
  // An edge is tried only where the figures that set it are on the screen, and no reported fault moves it.
  const edges = [
    shown("grain", "price") && EDGES.buy,
    shown("acres") && EDGES.sell,
    shown("grain") && EDGES.feed,
    shown("grain") && !known.broken.has("seed") && EDGES.seed,
    shown("acres") && !known.broken.has("trading") && EDGES.field,
    shown("people", "grain") && !known.broken.has("seed") && !known.broken.has("trading") && EDGES.hands,
  ].filter((edge) => edge !== false);
  const trials: [Order, () => Promise<Trial>][] = [];
  const add = (edge: EdgeOf, trial: () => Promise<Trial>): number => trials.push([edge(city).order, trial]);
  for (const edge of edges) add(edge, () => tryImpossible(player, edge, false));
  for (const edge of edges) add(edge, () => tryPossible(player, edge));
  add(EDGES.seed, () => tryPossible(player, EDGES.seed, 0));
  if (!known.broken.has("trading")) add(EDGES.buy, () => trySpendingAll(player));
  for (const edge of [EDGES.buy, EDGES.sell, EDGES.feed, EDGES.seed])
    add(edge, () => tryImpossible(player, edge, true));

  const found: { order: Order; finding: Finding }[] = [];
  let right = 0;
  for (const [order, trial] of trials) {
    const result = await confirmed(trial);
    if (typeof result !== "string") found.push({ order, finding: result });
    else if (result === "right") right++;
  }
  if (found.length > 0) return broken(...merged(found));
  if (edges.length < 3 || right < 0.7 * trials.length)
    return unchecked(
      "Too few limits could be tried. Show the people, grain, acres and price before the first question, and repeat a question after refusing its answer.",
    );
  return holds(`It was right on ${right} answers at the edge of the possible, or just past it.`);
}
