import type { Orders } from "./game.ts";
import { BUSHELS_A_PERSON, type City, SEED_AN_ACRE } from "./player.ts";
import type { Order } from "./questions.ts";

const ACRES_A_PERSON = 10;

/** The most that a question allows after some earlier answers, and what sets that limit. */
export interface Edge {
  readonly first: Partial<Orders>;
  readonly order: Order;
  readonly most: number;
  readonly limit: string;
}

export const EDGES = {
  buy: ({ grain, price }) => ({
    first: {},
    order: "buy",
    most: Math.floor(grain / price),
    limit: `${grain} bushels and land at ${price}`,
  }),
  sell: ({ acres }) => ({ first: { buy: 0 }, order: "sell", most: acres, limit: `${acres} acres` }),
  feed: ({ grain }) => ({
    first: { buy: 0, sell: 0 },
    order: "feed",
    most: grain,
    limit: `${grain} bushels`,
  }),
  seed: ({ grain }) => ({
    first: { buy: 0, sell: 0, feed: grain - 800 },
    order: "plant",
    most: 800 / SEED_AN_ACRE,
    limit: "800 bushels left",
  }),
  field: ({ acres, people, grain, price }) => ({
    first: { buy: 0, sell: acres - 500, feed: BUSHELS_A_PERSON * people },
    order: "plant",
    most: 500,
    // A program that forgets to pay for the sale stops here for want of seed, so the grain is named too.
    limit: `500 acres left, and ${grain + (acres - 500) * price - BUSHELS_A_PERSON * people} bushels once the sale is paid for`,
  }),
  hands: ({ people }) => ({
    first: { buy: 20, feed: 300 },
    order: "plant",
    most: ACRES_A_PERSON * people,
    limit: `${people} people`,
  }),
} as const satisfies Record<string, EdgeOf>;

export type EdgeOf = (city: City) => Edge;
