import type { Weather } from "./state.ts";

/** Percent factors: 100 changes nothing. */
export interface Factors {
  readonly survival: number;
  readonly scrap: number;
}

export interface SitePlan {
  readonly name: string;
  readonly minScrap: number;
  readonly maxScrap: number;
  /** In percent. */
  readonly survival: number;
  readonly fee: number;
  readonly welcome: string;
}

export interface Item extends Factors {
  readonly name: string;
  readonly aliases?: readonly string[];
  readonly price: number;
  /** Points added to the percent recovered from broken robots. */
  readonly recovery: number;
}

export const WEATHERS: Readonly<Record<Weather, Factors>> = {
  Clear: { survival: 100, scrap: 100 },
  Flooded: { survival: 80, scrap: 125 },
  Stormy: { survival: 100, scrap: 75 },
  Eclipsed: { survival: 65, scrap: 170 },
};

/** The scrap factor for 1, 2, 3 and 4 robots sent. Without it, party size would change nothing but the typing. */
export const PARTY_FACTORS: readonly number[] = [100, 125, 150, 175];

/** Without a cap, income has no bound. */
export const BEST_SURVIVAL = 85;
export const BASE_RECOVERY = 25;

export const SITES: readonly SitePlan[] = [
  {
    name: "Scrapyard",
    minScrap: 6,
    maxScrap: 18,
    survival: 65,
    fee: 0,
    welcome: "Welcome to the Scrapyard. Hills of dead toasters roll to the horizon, and few of them bite.",
  },
  {
    name: "Foundry",
    minScrap: 12,
    maxScrap: 30,
    survival: 50,
    fee: 0,
    welcome: "Welcome to the Foundry. The workers left long ago, but nobody told the furnaces.",
  },
  {
    name: "Reactor",
    minScrap: 20,
    maxScrap: 44,
    survival: 32,
    fee: 0,
    welcome: "Welcome to the Reactor. Everything here glows, and soon your robots will too.",
  },
  {
    name: "Shipwreck",
    minScrap: 25,
    maxScrap: 65,
    survival: 52,
    fee: 120,
    welcome: "Welcome to the Shipwreck. A freighter lies on its side, with its holds still sealed.",
  },
  {
    name: "Vault",
    minScrap: 55,
    maxScrap: 125,
    survival: 36,
    fee: 240,
    welcome: "Welcome to the Vault. The door stands open, which is what the traps are for.",
  },
  {
    name: "Abyss",
    minScrap: 110,
    maxScrap: 230,
    survival: 22,
    fee: 480,
    welcome: "Welcome to the Abyss. Something glitters far below, and something else is breathing.",
  },
];

export const ITEMS: readonly Item[] = [
  { name: "Flashlight", price: 60, survival: 110, scrap: 100, recovery: 0 },
  { name: "Magnet", price: 150, survival: 100, scrap: 115, recovery: 0 },
  { name: "Tow cable", price: 250, survival: 100, scrap: 100, recovery: 15 },
  { name: "Armour", aliases: ["armor"], price: 450, survival: 115, scrap: 100, recovery: 0 },
  { name: "Plasma cutter", price: 700, survival: 90, scrap: 140, recovery: 0 },
  { name: "Scanner", price: 1100, survival: 110, scrap: 115, recovery: 0 },
];
