// The coach under rules files, each solved as on a user's machine.
import { asBot } from "../src/coach/coaches.ts";
import { editionTitle } from "../src/engine/edition.ts";
import { orThrow } from "../src/engine/refusal.ts";
import { findRules } from "../src/games/catalog.ts";
import { gamesOf, leadOf, meanInReviews } from "./games.ts";
import type { Finding } from "./measure.ts";

const HAMMURABI_FILES: readonly object[] = [
  { name: "a village", years: 6, population: 12, grain: 400, acres: 130 },
  { name: "hungry rats", food: 15, rats: { percent: 80, least: 20, most: 60 }, uprisingPercent: 20 },
  { name: "a lean 1978", base: "1978", years: 7, bestYield: 4, plaguePercent: 10 },
];

const SCRAP_FILES: readonly object[] = [
  { name: "A week", days: 7, balance: 300 },
  { name: "Steep quotas", quotaGrowth: 150, items: [{ name: "Flashlight" }, { name: "Magnet" }] },
  { name: "Six robots", base: "sprint", robots: 6, partyBonus: 10 },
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
  for (const file of HAMMURABI_FILES) findings.push(...(await coachUnder("hammurabi", file, 400)));
  for (const file of SCRAP_FILES) findings.push(...(await coachUnder("scrap", file, 200)));
  return findings;
}
