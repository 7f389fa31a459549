import type { ScrapRules } from "./rules.ts";

const WELCOMES = {
  Scrapyard: "Welcome to the Scrapyard. Hills of dead toasters roll to the horizon, and few of them bite.",
  Foundry: "Welcome to the Foundry. The workers left long ago, but nobody told the furnaces.",
  Reactor: "Welcome to the Reactor. Everything here glows, and soon your robots will too.",
  Shipwreck: "Welcome to the Shipwreck. A freighter lies on its side, with its holds still sealed.",
  Vault: "Welcome to the Vault. The door stands open, which is what the traps are for.",
  Abyss: "Welcome to the Abyss. Something glitters far below, and something else is breathing.",
};

export const STANDARD_RULES: ScrapRules = {
  days: null,
  quota: 150,
  quotaGrowth: 50,
  quotaDays: 4,
  balance: 50,
  robots: 4,
  partyBonus: 25,
  bestSurvival: 85,
  recovery: 25,
  sites: [
    { name: "Scrapyard", minScrap: 6, maxScrap: 18, survival: 65, fee: 0, welcome: WELCOMES.Scrapyard },
    { name: "Foundry", minScrap: 12, maxScrap: 30, survival: 50, fee: 0, welcome: WELCOMES.Foundry },
    { name: "Reactor", minScrap: 20, maxScrap: 44, survival: 32, fee: 0, welcome: WELCOMES.Reactor },
    { name: "Shipwreck", minScrap: 25, maxScrap: 65, survival: 52, fee: 120, welcome: WELCOMES.Shipwreck },
    { name: "Vault", minScrap: 55, maxScrap: 125, survival: 36, fee: 240, welcome: WELCOMES.Vault },
    { name: "Abyss", minScrap: 110, maxScrap: 230, survival: 22, fee: 480, welcome: WELCOMES.Abyss },
  ],
  items: [
    { name: "Flashlight", price: 60, survival: 110, scrap: 100, recovery: 0 },
    { name: "Magnet", price: 150, survival: 100, scrap: 115, recovery: 0 },
    { name: "Tow cable", price: 250, survival: 100, scrap: 100, recovery: 15 },
    { name: "Armour", aliases: ["armor"], price: 450, survival: 115, scrap: 100, recovery: 0 },
    { name: "Plasma cutter", price: 700, survival: 90, scrap: 140, recovery: 0 },
    { name: "Scanner", price: 1100, survival: 110, scrap: 115, recovery: 0 },
  ],
  weather: {
    Clear: { survival: 100, scrap: 100 },
    Flooded: { survival: 80, scrap: 125 },
    Stormy: { survival: 100, scrap: 75 },
    Eclipsed: { survival: 65, scrap: 170 },
  },
};

/** Tuned by simulation, so that best play uses every site and item within the twelve days. */
export const SPRINT_RULES: ScrapRules = {
  ...STANDARD_RULES,
  days: 12,
  quota: 200,
  quotaGrowth: 100,
  balance: 100,
  sites: [
    { name: "Scrapyard", minScrap: 8, maxScrap: 22, survival: 62, fee: 0, welcome: WELCOMES.Scrapyard },
    { name: "Reactor", minScrap: 24, maxScrap: 52, survival: 32, fee: 0, welcome: WELCOMES.Reactor },
    { name: "Shipwreck", minScrap: 30, maxScrap: 70, survival: 50, fee: 110, welcome: WELCOMES.Shipwreck },
    { name: "Vault", minScrap: 70, maxScrap: 150, survival: 34, fee: 250, welcome: WELCOMES.Vault },
  ],
  items: [
    { name: "Flashlight", price: 90, survival: 115, scrap: 100, recovery: 0 },
    { name: "Magnet", price: 200, survival: 100, scrap: 125, recovery: 0 },
    { name: "Tow cable", price: 200, survival: 100, scrap: 100, recovery: 25 },
  ],
};
