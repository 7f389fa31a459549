// The coach under rules files, each solved as on a user's machine.
import { asBot } from "../src/coach/coaches.ts";
import { editionTitle } from "../src/engine/edition.ts";
import { orThrow } from "../src/engine/refusal.ts";
import { findRules } from "../src/games/catalog.ts";
import { gamesOf, leadOf, meanInReviews } from "./games.ts";
import type { Finding } from "./measure.ts";

const HAMMURABI_FILES: readonly object[] = [
  { name: "a long reign", years: 20, plaguePercent: 5, acres: 1600 },
  { name: "a village", years: 6, population: 12, grain: 400, acres: 130 },
  { name: "an empire", population: 5000, grain: 150_000, acres: 50_000, bestYield: 8 },
  {
    name: "wild prices",
    lowestPrice: 5,
    highestPrice: 40,
    plaguePercent: 0,
    verdicts: { revered: { acresEach: 25 } },
  },
  { name: "hungry rats", food: 15, rats: { percent: 80, least: 20, most: 60 }, uprisingPercent: 20 },
  { name: "a lean 1978", base: "1978", years: 7, bestYield: 4, plaguePercent: 10 },
];

const site = (name: string, minScrap: number, maxScrap: number, survival: number, fee: number): object => ({
  name,
  minScrap,
  maxScrap,
  survival,
  fee,
});
const TWO_ITEMS = [{ name: "Flashlight" }, { name: "Magnet" }];

const SCRAP_FILES: readonly object[] = [
  { name: "A week", days: 7, balance: 300 },
  { name: "Steep quotas", quotaGrowth: 150, items: TWO_ITEMS },
  { name: "Short cycles", quotaDays: 2, quota: 60, items: TWO_ITEMS },
  { name: "No store", items: [] },
  { name: "Six robots", base: "sprint", robots: 6, partyBonus: 10 },
  { name: "Two robots", base: "sprint", robots: 2, quota: 80, recovery: 60 },
  { name: "No quota", base: "sprint", days: 20, quota: 0 },
  {
    name: "Small change",
    quota: 12,
    balance: 3,
    items: [],
    sites: [site("Gutter", 0, 3, 70, 0), site("Drain", 2, 9, 40, 5)],
  },
  {
    name: "Big money",
    quota: 20_000,
    balance: 5000,
    quotaGrowth: 80,
    items: [{ name: "Rig", price: 30_000, scrap: 150 }],
    sites: [site("Shoal", 500, 2000, 60, 0), site("Trench", 3000, 9000, 35, 12_000)],
  },
  {
    name: "Foul weather",
    base: "sprint",
    bestSurvival: 50,
    weather: { Stormy: { survival: 30, scrap: 250 } },
  },
];

async function coachUnder(game: string, file: object, games: number): Promise<Finding[]> {
  const edition = orThrow(findRules(game, { game, ...file }));
  const solver = await edition.loadSolver?.();
  const began = performance.now();
  const coach = await edition.loadCoach(async () => solver?.solve(() => {}) as Uint8Array);
  const seconds = (performance.now() - began) / 1000;
  const own = gamesOf(edition, edition.rules, games, asBot(edition, coach));
  const lead = leadOf(own, gamesOf(edition, edition.rules, games));
  const luck = meanInReviews("luck", own, coach);
  return [
    [`${editionTitle(edition)}: solved in`, `${seconds.toFixed(1)} s`],
    [`The coach's lead over ${edition.plainBot}`, lead.text, "above 0", lead.mean > lead.margin],
    [
      "Its mean luck",
      luck.text,
      `within its tolerance of ${coach.tolerance}, beyond sampling`,
      Math.abs(luck.mean) <= coach.tolerance + luck.margin,
    ],
  ];
}

export async function variedRules(): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const file of HAMMURABI_FILES) findings.push(...(await coachUnder("hammurabi", file, 1000)));
  for (const file of SCRAP_FILES) findings.push(...(await coachUnder("scrap", file, 500)));
  return findings;
}
