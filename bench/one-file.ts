// `hindsight solve` against the bare memoised recursion that a game's author would write, each as a whole process.
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { COMMAND, type Finding, milliseconds, node, SCRATCH, sideBySide, whole } from "./measure.ts";

/** Pig against a limit of rolls. Its positions are flat and its rules cheap, so nearly all the time is the solver's. */
const race = (goal: number, rolls: number): string => `export default {
  name: "race",
  start: { banked: 0, turn: 0, rolls: ${rolls} },
  moves: ({ banked, turn, rolls }) => (rolls === 0 || banked + turn >= ${goal} ? [] : turn ? ["roll", "hold"] : ["roll"]),
  outcomes: ({ banked, turn, rolls }, move) =>
    move === "hold"
      ? [{ chance: 1, state: { banked: banked + turn, turn: 0, rolls: rolls - 1 } }]
      : [1, 2, 3, 4, 5, 6].map((die) => ({ chance: 1 / 6, state: { banked, turn: die === 1 ? 0 : turn + die, rolls: rolls - 1 } })),
  score: ({ banked, turn, rolls }) => (banked + turn >= ${goal} ? rolls : 0),
};`;

/** Higher or lower, through a deck of eight ranks. Its positions hold a list. */
const DECK = `export default {
  name: "deck",
  start: { deck: [3, 3, 3, 3, 3, 3, 3, 3], card: 3 },
  moves: ({ deck }) => (deck.some(Boolean) ? ["higher", "lower"] : []),
  outcomes({ deck, card }, move) {
    const left = deck.reduce((sum, copies) => sum + copies);
    return deck.flatMap((copies, next) => copies === 0 ? [] : {
      chance: copies / left,
      state: { deck: deck.with(next, copies - 1), card: next },
      points: (move === "higher" ? next > card : next < card) ? 1 : 0,
    });
  },
};`;

const BARE = `const { default: game } = await import(process.argv[2]);
const known = new Map();
function value(state) {
  const key = JSON.stringify(state);
  let best = known.get(key);
  if (best !== undefined) return best;
  const moves = game.moves(state);
  best = moves.length > 0 ? -Infinity : (game.score?.(state) ?? 0);
  for (const move of moves) {
    let mean = 0;
    for (const outcome of game.outcomes(state, move)) mean += outcome.chance * ((outcome.points ?? 0) + value(outcome.state));
    if (mean > best) best = mean;
  }
  known.set(key, best);
  return best;
}
console.log(JSON.stringify({ expected: value(game.start), positions: known.size }));`;

const PROBE = `import { writeFileSync } from "node:fs";
process.on("exit", () => writeFileSync("peak", String(process.resourceUsage().maxRSS / 1024)));`;

interface Run {
  readonly expected: number;
  readonly positions: number;
  readonly seconds: number;
  readonly megabytes: number;
}

function written(name: string, text: string): string {
  writeFileSync(join(SCRATCH, name), text);
  return join(SCRATCH, name);
}

function timed(...words: string[]): Run {
  const probe = pathToFileURL(written("one-file-probe.mjs", PROBE)).href;
  let output = "";
  const seconds =
    milliseconds(() => {
      output = node("--import", probe, ...words);
    }) / 1000;
  return { ...JSON.parse(output), seconds, megabytes: Number(readFileSync(join(SCRATCH, "peak"), "utf8")) };
}

function solved(file: string): Run {
  rmSync(join(process.env.HINDSIGHT_HOME ?? "", "cache"), { recursive: true, force: true });
  return timed(COMMAND, "solve", file, "--json");
}

async function againstBare(name: string, text: string): Promise<Finding[]> {
  const file = written(`${name}.mjs`, text);
  const runs: { ours: Run[]; bare: Run[] } = { ours: [], bare: [] };
  const noted = (list: Run[], run: Run): number => list.unshift(run) && run.seconds;
  const seconds = await sideBySide(3, {
    ours: () => noted(runs.ours, solved(file)),
    bare: () => noted(runs.bare, timed(written("bare.mjs", BARE), pathToFileURL(file).href)),
  });
  const [ours, bare] = [runs.ours[0], runs.bare[0]] as [Run, Run];
  if (ours.positions !== bare.positions || Math.abs(ours.expected - bare.expected) > 1e-9)
    throw new Error(`the two solvers disagree about ${name}.`);
  const ratio = (what: string, mine: number, theirs: number, unit: string): Finding => [
    `${name}, ${whole(ours.positions)} positions: ${what}`,
    `${mine.toPrecision(3)} ${unit} against ${theirs.toPrecision(3)}, ${(mine / theirs).toFixed(2)} times`,
    "at most 1.5 times",
    mine <= 1.5 * theirs && ours.positions >= 300_000,
  ];
  return [
    ratio("time", seconds.ours, seconds.bare, "s"),
    ratio("memory", ours.megabytes, bare.megabytes, "MB"),
  ];
}

export async function oneFile(): Promise<Finding[]> {
  const findings = [...(await againstBare("race", race(100, 80))), ...(await againstBare("deck", DECK))];
  const small = solved(written("small.mjs", race(100, 52)));
  const large = solved(written("large.mjs", race(100, 465)));
  const cached = timed(COMMAND, "solve", join(SCRATCH, "large.mjs"), "--json");
  const [times, growth] = [large.seconds / small.seconds, large.positions / small.positions];
  const tooLarge = written("too-large.mjs", race(1000, 1000));
  let refusal = "";
  const refused = milliseconds(() => {
    try {
      solved(tooLarge);
    } catch (error) {
      refusal = String(error);
    }
  });
  if (!/more than [\d,]+ positions/.test(refusal)) throw new Error("a game past the limit was not refused.");
  return [
    ...findings,
    [
      `${whole(large.positions)} positions, ${growth.toFixed(1)} times as many`,
      `${large.seconds.toFixed(1)} s, ${times.toFixed(1)} times as long, ${whole(large.megabytes)} MB`,
      "about in proportion",
      times <= 1.3 * growth,
    ],
    ["The same again, from the cache", `${cached.seconds.toFixed(1)} s`],
    [
      "Refusing a game past the limit",
      `${(refused / 1000).toFixed(1)} s, ${whole(Number(readFileSync(join(SCRATCH, "peak"), "utf8")))} MB`,
    ],
  ];
}
