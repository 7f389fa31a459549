// Holds the luck-adjusted interval against the plain mean of a very long run.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { luckOf } from "../src/engine/seeds.ts";
import { LuckTally } from "../src/simulation/adjustment.ts";
import { type Estimate, Moments, scoreRange } from "../src/simulation/interval.ts";
import { COMMAND, type Finding, node, percent, SCRATCH, simulation } from "./measure.ts";

const TRIALS = 4000;
const RULES_FILE = { game: "scrap", base: "sprint", days: 6, robots: 3, partyBonus: 40 };

/** The call, the plain bot, the top score, and the games of a long run of the coach and of a quick bot. */
const SETS = [
  ["hammurabi", "steward", 4, 12_000, 500_000],
  ["hammurabi --rules 1978", "steward", 4, 12_000, 500_000],
  ["hammurabi --rules merchant", "steward", 4, 12_000, 500_000],
  ["scrap", "careful", null, 2500, 30_000],
  ["scrap --rules sprint", "careful", null, 10_000, 100_000],
  ["scrap --rules rules.json", "careful", null, 10_000, 100_000],
  ["hurkle", "halving", 1, 100_000, 1_000_000],
  ["hurkle --rules grid", "halving", 1, 20_000, 500_000],
] as const;

const width = ({ interval: [low, high] }: Estimate): number => high - low;

function scoresAndLuck(call: string, games: number): number[][] {
  node(
    COMMAND,
    "simulate",
    ...`${call} --games ${games} --seed trials --adjust --csv games.csv --force`.split(" "),
  );
  const rows = readFileSync(join(SCRATCH, "games.csv"), "utf8").trim().split("\n").slice(1);
  return rows.map((row) => row.split(",").slice(-2).map(Number));
}

interface Estimates {
  readonly plain: Estimate;
  readonly adjusted: Estimate;
}

function estimatesOf(games: readonly number[][], topScore: number | null): Estimates {
  const [plain, tally] = [new Moments(), new LuckTally()];
  for (const [score = 0, luck = 0] of games) {
    plain.add(score);
    tally.add(score, luck);
  }
  const range = scoreRange(
    topScore,
    games.map(([score = 0]) => score),
  );
  return { plain: plain.estimate(range), adjusted: tally.adjustment(range).estimate };
}

/** Each trial is so many games drawn at random from the pool. */
function trials(pool: number[][], games: number, topScore: number | null): Estimates[] {
  const random = luckOf("trials");
  const draw = (): number[] => pool[random.between(0, pool.length - 1)] ?? [];
  return Array.from({ length: TRIALS }, () => estimatesOf(Array.from({ length: games }, draw), topScore));
}

/** `error` is the half-width of the mean's own interval. */
function covers({ meanScore, interval: [low, high] }: Estimate, mean: number, error: number): boolean {
  const reach = mean < meanScore ? meanScore - low : high - meanScore;
  return Math.abs(mean - meanScore) <= Math.hypot(reach, error);
}

export async function adjusted(): Promise<Finding[]> {
  writeFileSync(join(SCRATCH, "rules.json"), JSON.stringify(RULES_FILE));
  const findings: Finding[] = [];
  let wider = 0;
  for (const [set, plainBot, topScore, coachGames, quickGames] of SETS) {
    const covered = [plainBot, "random", "coach"].flatMap((bot) => {
      const call = `${set} --bot ${bot}`;
      const pool = scoresAndLuck(call, bot === "coach" ? coachGames : Math.min(10_000, quickGames / 5));
      const all = estimatesOf(pool, topScore);
      // The coach is too slow for a second run, and a trial takes only a small part of its first.
      const long = bot === "coach" ? all.plain : simulation(`${call} --games ${quickGames}`).bots[0];
      if (!long) throw new Error(`No result from ${call}.`);
      return (bot === "coach" ? [50] : [50, 500]).map((games) => {
        const made = trials(pool, games, topScore);
        wider += made.filter(({ plain, adjusted }) => width(adjusted) > width(plain)).length;
        const cover = (mean: number, error: number): number =>
          made.filter(({ adjusted }) => covers(adjusted, mean, error)).length / TRIALS;
        // Fifty adjusted games can be surer than a long plain run, so that run's own error must be allowed for. The
        // second share has no such allowance: the pool's adjusted mean is exactly what the trials aim at.
        return Math.min(cover(long.meanScore, width(long) / 2), cover(all.adjusted.meanScore, 0));
      });
    });
    const figure = `${covered.map(percent).join(", ")}`;
    findings.push([`${set}: cover`, figure, "each at least 93%", covered.every((share) => share >= 0.93)]);
  }
  const [card] = simulation("scrap --rules sprint --bot card --games 1000 --adjust").bots;
  const times = card?.adjusted ? width(card) / width(card.adjusted) : 0;
  return [
    ["Cover is of", "the plain bot and random at 50 and 500 games, and the coach at 50"],
    ...findings,
    ["Trials with a wider interval than the plain one", `${wider}`, "none", wider === 0],
    ["sprint, 1,000 games of card: narrower by", `${times.toFixed(1)} times`, "at least 5", times >= 5],
  ];
}
