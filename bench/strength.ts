import { loadCoach } from "../src/coach/coaches.ts";
import type { Edition } from "../src/engine/edition.ts";
import { HAMMURABI, HAMMURABI_1978, MERCHANT } from "../src/games/hammurabi/editions.ts";
import { readTable } from "../src/node/tables.ts";
import type { BotReport } from "../src/simulation/tally.ts";
import { type Finding, percent, simulation } from "./measure.ts";

const REIGNS = 100_000;

function reigns(rules: string, bot: string): { figure: string; stars: number; revered: number } {
  const [report] = simulation(`hammurabi --rules ${rules} --bot ${bot} --games ${REIGNS}`).bots;
  const { meanScore, standardError, verdicts } = report as BotReport;
  const revered = (verdicts.revered ?? 0) / REIGNS;
  const figure = `${meanScore.toFixed(3)} +/- ${(1.96 * standardError).toFixed(3)} stars, ${percent(revered)} revered`;
  return { figure, stars: meanScore, revered };
}

/** What the solver expects of best play: its value for the opening, over the openings that seeds give. */
async function limit(edition: Edition): Promise<string> {
  const coach = await loadCoach(edition, readTable);
  const values = new Map<string, number>();
  for (let seed = 0; seed < 1000; seed++) {
    const { view, prompt } = edition.start(`${seed}`);
    if (prompt && !values.has(JSON.stringify(view)))
      values.set(JSON.stringify(view), coach.best(view, prompt).value);
  }
  return `${([...values.values()].reduce((sum, value) => sum + value) / values.size).toFixed(3)} stars`;
}

export async function strength(): Promise<Finding[]> {
  const [standard, of1978] = [reigns("standard", "coach"), reigns("1978", "coach")];
  const [merchant, steward] = [reigns("merchant", "coach"), reigns("merchant", "steward")];
  const lead = merchant.stars - steward.stars;
  const hunts = (rules: string): number =>
    simulation(`hurkle --rules ${rules} --bot coach --games 100000`).bots[0]?.meanScore ?? 0;
  const grid = hunts("grid");
  return [
    ["Hammurabi: steward", reigns("standard", "steward").figure],
    ["Hammurabi: coach", standard.figure, "at least 3.86 stars", standard.stars >= 3.86],
    ["Hammurabi: the solver's estimate of the limit", await limit(HAMMURABI)],
    ["Hammurabi (1978): steward", reigns("1978", "steward").figure],
    ["Hammurabi (1978): coach", of1978.figure, "at least 3.89 stars", of1978.stars >= 3.89],
    ["Hammurabi (1978): the solver's estimate of the limit", await limit(HAMMURABI_1978)],
    ["Hammurabi (merchant): steward", steward.figure],
    [
      "Hammurabi (merchant): coach",
      merchant.figure,
      "35% to 70% revered",
      merchant.revered >= 0.35 && merchant.revered <= 0.7,
    ],
    ["Hammurabi (merchant): the coach's lead", `${lead.toFixed(2)} stars`, "over 1", lead > 1],
    ["Hammurabi (merchant): the solver's estimate of the limit", await limit(MERCHANT)],
    ["Hurkle: coach", `${percent(hunts("standard"))} found`],
    ["Hurkle (grid): coach", `${percent(grid)} found`, "every time", grid === 1],
  ];
}
