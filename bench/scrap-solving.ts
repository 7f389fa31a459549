// Solving on load: its time and memory beside the shipped table's, and how well it plays under varied rules.
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { asBot } from "../src/coach/coaches.ts";
import { weighSteps } from "../src/coach/weigh.ts";
import { plainBotOf, playOut } from "../src/engine/bots.ts";
import type { Coach } from "../src/engine/coach.ts";
import { orThrow } from "../src/engine/refusal.ts";
import { findRules } from "../src/games/catalog.ts";
import { shippedTable, solverFor } from "../src/games/scrap/coach/solver.ts";
import { SCRAP } from "../src/games/scrap/editions.ts";
import type { ScrapEdition } from "../src/games/scrap/rules.ts";
import { readTable } from "../src/node/tables.ts";
import { Moments } from "../src/simulation/interval.ts";
import { type Finding, percent, SCRATCH, whole } from "./measure.ts";

const site = (name: string, minScrap: number, maxScrap: number, survival: number, fee: number): object => ({
  name,
  minScrap,
  maxScrap,
  survival,
  fee,
});
const TWO_ITEMS = [{ name: "Flashlight" }, { name: "Magnet" }];

const VARIED_RULES: readonly object[] = [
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

/** Solves the standard rules in a process of its own, whose peak memory is then the solver's. */
function solveApart(how: "on-load" | "shipped"): { seconds: number; megabytes: number; table: Uint8Array } {
  const file = join(SCRATCH, `scrap-${how}.bin`);
  const words = [...process.execArgv, fileURLToPath(import.meta.url), how, file];
  const { status, stdout, stderr } = spawnSync(process.execPath, words, { encoding: "utf8" });
  if (status !== 0) throw new Error(`Solving failed: ${stderr}`);
  return { ...JSON.parse(stdout), table: readFileSync(file) };
}

function solveHere(how: string, file: string): void {
  const before = process.cpuUsage();
  writeFileSync(file, how === "shipped" ? shippedTable(SCRAP) : solverFor(SCRAP).solve(() => {}));
  const { user, system } = process.cpuUsage(before);
  console.log(
    JSON.stringify({ seconds: (user + system) / 1e6, megabytes: process.resourceUsage().maxRSS / 1024 }),
  );
}

/** A bot's games as `judge` reviews them: the mean score, what its choices cost, and its luck. */
function reviewed(
  edition: ScrapEdition,
  player: Coach,
  judge: Coach,
  games: number,
): { score: number; cost: number; luck: number; margin: number } {
  const luck = new Moments();
  let [score, cost] = [0, 0];
  for (let game = 0; game < games; game++) {
    const match = playOut(edition, `${edition.rules}-${game}`, asBot(edition, player));
    const steps = [...weighSteps(match, judge)];
    score += match.outcome?.score as number;
    cost += steps.reduce((sum, step) => sum + step.cost, 0);
    luck.add(steps.reduce((sum, step) => sum + step.luck, 0));
  }
  const { meanScore, standardError } = luck.estimate();
  return { score: score / games, cost: cost / games, luck: meanScore, margin: 1.96 * standardError };
}

export async function scrapSolvingTime(games = 200): Promise<Finding[]> {
  const [quick, shipped] = [solveApart("on-load"), solveApart("shipped")];
  const [player, judge] = [await SCRAP.loadCoach(async () => quick.table), await SCRAP.loadCoach(readTable)];
  // What its choices cost is the loss in mean score, without the noise of the dice.
  const { score, cost } = reviewed(SCRAP, player, judge, games);
  const share = quick.seconds / shipped.seconds;
  return [
    [
      `Scrap: solving on load, against ${shipped.seconds.toFixed(0)} s for the shipped table`,
      `${quick.seconds.toFixed(1)} s, ${percent(share)}`,
      "at most 25%",
      share <= 0.25,
    ],
    ["Its peak memory", `${whole(quick.megabytes)} MB`, "under 500 MB", quick.megabytes < 500],
    [
      "What its play gives up, by the shipped table",
      `${cost.toFixed(2)} days, ${percent(cost / score)}`,
      "at most 2%",
      cost / score <= 0.02,
    ],
    ["The tolerances that the two measured", `${player.tolerance} days on load, ${judge.tolerance} shipped`],
  ];
}

export async function scrapVariedRules(games = 500): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const file of VARIED_RULES) {
    const edition = orThrow(findRules("scrap", { game: "scrap", ...file })) as ScrapEdition;
    const coach = await edition.loadCoach(async () => solverFor(edition).solve(() => {}));
    const { score, luck, margin } = reviewed(edition, coach, coach, games);
    let plain = 0;
    for (let game = 0; game < games; game++)
      plain +=
        (playOut(edition, `${edition.rules}-${game}`, plainBotOf(edition)).outcome?.score as number) / games;
    const { level } = edition.voice.scale;
    findings.push(
      [`Scrap, ${edition.rules}: the coach`, level(score), `above careful's ${level(plain)}`, score > plain],
      [
        "Its mean luck",
        `${luck.toFixed(2)} +/- ${margin.toFixed(2)}`,
        `within ${coach.tolerance}, beyond sampling`,
        Math.abs(luck) <= coach.tolerance + margin,
      ],
    );
  }
  return findings;
}

const [, script, how, file] = process.argv;
if (script === fileURLToPath(import.meta.url) && how && file) solveHere(how, file);
