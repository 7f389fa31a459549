import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { asBot } from "../src/coach/coaches.ts";
import { weighSteps } from "../src/coach/weigh.ts";
import { playOut } from "../src/engine/bots.ts";
import type { Coach } from "../src/engine/coach.ts";
import type { Edition } from "../src/engine/edition.ts";
import type { Match } from "../src/engine/match.ts";
import { orThrow } from "../src/engine/refusal.ts";
import { findRules } from "../src/games/catalog.ts";
import { HAMMURABI, MERCHANT } from "../src/games/hammurabi/editions.ts";
import { readTable } from "../src/node/tables.ts";
import { Moments } from "../src/simulation/interval.ts";
import { type Finding, percent, SCRATCH, whole } from "./measure.ts";

const VARIED_RULES = [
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

function gamesOf(edition: Edition, coach: Coach | null, games: number): Match[] {
  const bot = coach ? asBot(edition, coach) : undefined;
  return Array.from({ length: games }, (_, game) => playOut(edition, `solving-${game}`, bot));
}

const starsOf = ({ outcome }: Match): number => outcome?.score ?? 0;

/** A mean, and the half-width of its 95% interval. */
function meanOf(values: readonly number[]): { mean: number; margin: number; text: string } {
  const moments = new Moments();
  for (const value of values) moments.add(value);
  const { meanScore: mean, standardError } = moments.estimate();
  const margin = 1.96 * standardError;
  return { mean, margin, text: `${mean.toFixed(3)} +/- ${margin.toFixed(3)}` };
}

function leadOf(games: readonly Match[], rivals: readonly Match[]): ReturnType<typeof meanOf> {
  return meanOf(games.map((match, game) => starsOf(match) - starsOf(rivals[game] as Match)));
}

/** Solves the standard rules in a process of its own, so that the time and the memory are the solver's alone. */
function solvedApart(call: string): { seconds: number; megabytes: number; table: Uint8Array } {
  const source = (path: string): string =>
    JSON.stringify(new URL(`../src/games/hammurabi/${path}`, import.meta.url));
  const file = join(SCRATCH, "hammurabi.bin");
  const script = `
    import { writeFileSync } from "node:fs";
    import { shippedTable, solverFor } from ${source("coach/solver.ts")};
    import { HAMMURABI } from ${source("editions.ts")};
    const began = performance.now();
    writeFileSync(${JSON.stringify(file)}, ${call});
    const seconds = (performance.now() - began) / 1000;
    console.log(JSON.stringify({ seconds, megabytes: process.resourceUsage().maxRSS / 1024 }));`;
  const { stdout, stderr, status } = spawnSync(process.execPath, ["--import", "tsx", "--input-type=module"], {
    input: script,
    encoding: "utf8",
  });
  if (status !== 0) throw new Error(`The solver failed: ${stderr}`);
  return { ...JSON.parse(stdout), table: readFileSync(file) };
}

async function onLoad(games: number): Promise<Finding[]> {
  const full = solvedApart("shippedTable(HAMMURABI)").seconds;
  const { seconds, megabytes, table } = solvedApart("solverFor(HAMMURABI).solve(() => {})");
  const [brief, shipped] = [
    await HAMMURABI.loadCoach(async () => table),
    await HAMMURABI.loadCoach(readTable),
  ];
  const loss = leadOf(gamesOf(HAMMURABI, shipped, games), gamesOf(HAMMURABI, brief, games));
  return [
    [
      "Hammurabi: solving on load",
      `${seconds.toFixed(1)} s, against ${full.toFixed(1)} s for the shipped table`,
      "at most a tenth",
      seconds <= full / 10,
    ],
    ["Its peak memory", `${whole(megabytes)} MB`, "under 500 MB", megabytes < 500],
    ["Stars that its play loses to the shipped table", loss.text, "at most 0.02", loss.mean <= 0.02],
  ];
}

async function underVariedRules(games: number): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const changes of VARIED_RULES) {
    const edition = orThrow(findRules("hammurabi", { game: "hammurabi", ...changes }));
    const solver = await edition.loadSolver?.();
    const coach = await edition.loadCoach(async () => solver?.solve(() => {}) ?? new Uint8Array());
    const own = gamesOf(edition, coach, games);
    const lead = leadOf(own, gamesOf(edition, null, games));
    const luck = meanOf(
      own.map((match) => [...weighSteps(match, coach)].reduce((sum, step) => sum + step.luck, 0)),
    );
    findings.push(
      [
        `Hammurabi, ${changes.name}: the coach's lead over the steward`,
        lead.text,
        "above 0",
        lead.mean > lead.margin,
      ],
      [
        "Its mean luck",
        luck.text,
        `within its tolerance of ${coach.tolerance}, beyond sampling`,
        Math.abs(luck.mean) <= coach.tolerance + luck.margin,
      ],
    );
  }
  return findings;
}

async function merchant(games: number): Promise<Finding[]> {
  const coach = await MERCHANT.loadCoach(readTable);
  const [own, stewards] = [gamesOf(MERCHANT, coach, games), gamesOf(MERCHANT, null, games)];
  const revered = (matches: readonly Match[]): number =>
    matches.filter((match) => starsOf(match) === 4).length / games;
  const figure = (matches: readonly Match[]): string =>
    `${meanOf(matches.map(starsOf)).text} stars, ${percent(revered(matches))} revered`;
  const lead = leadOf(own, stewards);
  const { view, prompt } = MERCHANT.start("");
  return [
    ["Hammurabi (merchant): steward", figure(stewards)],
    [
      "Hammurabi (merchant): coach",
      figure(own),
      "35% to 70% revered",
      revered(own) >= 0.35 && revered(own) <= 0.7,
    ],
    ["The coach's lead", `${lead.text} stars`, "over 1", lead.mean > 1],
    ["The solver's estimate of the limit", `${prompt && coach.best(view, prompt).value.toFixed(3)} stars`],
  ];
}

export async function hammurabiSolving(): Promise<Finding[]> {
  return [...(await onLoad(10_000)), ...(await underVariedRules(1000)), ...(await merchant(20_000))];
}
