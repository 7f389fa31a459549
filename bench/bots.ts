// Bots that are programs, and leagues.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { playOut } from "../src/engine/bots.ts";
import { orThrow } from "../src/engine/refusal.ts";
import { nthSeed } from "../src/engine/seeds.ts";
import { findEdition } from "../src/games/index.ts";
import { jsonLine } from "../src/node/json-line.ts";
import { Program } from "../src/node/programs/program.ts";
import { findPython } from "../src/node/programs/python.ts";
import type { League } from "../src/simulation/league/league.ts";
import { timeLimits } from "../src/simulation/limits.ts";
import {
  COMMAND,
  type Finding,
  milliseconds,
  node,
  SCRATCH,
  sideBySide,
  simulation,
  whole,
} from "./measure.ts";

const EXAMPLES = fileURLToPath(new URL("../examples/", import.meta.url));
const STARTER = readFileSync(join(EXAMPLES, "starter.py"), "utf8");
const EXCHANGED_GAMES = 2000;
const LEAGUE_GAMES = 200;
const HANGS_TO_FORFEIT = 3;

/** The Python starter, with one more line before each choice. */
function starterThat(first: string): string {
  const changed = STARTER.replace(/^def choose.*\r?\n/m, (head) => `${head}    ${first}\n`);
  if (changed === STARTER) throw new Error("The starter has no function `choose`.");
  return changed;
}

/** What the simulator sends before each of the steward's moves. */
function linesOf(games: number): string[] {
  const edition = orThrow(findEdition("hammurabi"));
  const lines: string[] = [];
  let ending = "";
  for (let game = 0; game < games; game++) {
    const match = edition.start(nthSeed("bench", game));
    const text = (events: Parameters<typeof jsonLine>[1]): string =>
      `${JSON.stringify({ ...jsonLine(match, events), seed: undefined })}\n`;
    let next = ending + text([]);
    for (const move of playOut(edition, match.seed).moves) {
      lines.push(next);
      next = text(match.play(move).events);
    }
    ending = next;
  }
  return lines;
}

/** Moves a second when Node only writes lines that are ready, and waits for each answer. */
async function bareExchange(python: string, lines: readonly string[]): Promise<number> {
  const began = performance.now();
  const child = spawn(python, ["starter.py"], { cwd: SCRATCH, stdio: ["pipe", "pipe", "inherit"] });
  let sent = 0;
  const send = (): unknown => (sent < lines.length ? child.stdin.write(lines[sent++]) : child.stdin.end());
  child.stdout.on("data", (bytes: Buffer) => bytes.includes("\n") && send());
  send();
  await once(child, "close");
  if (sent < lines.length) throw new Error("Python ended before the last line.");
  return (1000 * lines.length) / (performance.now() - began);
}

export async function programs(): Promise<Finding[]> {
  const python = orThrow(await findPython());
  writeFileSync(join(SCRATCH, "starter.py"), STARTER);
  writeFileSync(join(SCRATCH, "thinker.py"), starterThat("sum(range(50_000))"));
  const lines = linesOf(EXCHANGED_GAMES);
  const gamesASecond = (bot: string, games: number, workers: number): number =>
    simulation(`hammurabi --bot ${bot} --games ${games} --workers ${workers}`).gamesPerSecond;
  const { bare, ours, one, two } = await sideBySide(3, {
    bare: () => bareExchange(python, lines),
    ours: () => (gamesASecond("starter.py", EXCHANGED_GAMES, 1) * lines.length) / EXCHANGED_GAMES,
    one: () => gamesASecond("thinker.py", 100, 1),
    two: () => gamesASecond("thinker.py", 100, 2),
  });
  return [
    ["A Python bot, on one worker", `${whole(ours)} moves/s`],
    [
      `Against a bare exchange, at ${whole(bare)} moves/s`,
      `${(ours / bare).toFixed(2)}x`,
      "at least 0.8x",
      ours >= 0.8 * bare,
    ],
    [
      "A Python bot that thinks, two workers against one",
      `${(two / one).toFixed(2)}x`,
      "at least 1.5x",
      two >= 1.5 * one,
    ],
  ];
}

/** A folder of good entries: of every nine, four are in Python, two in JavaScript, two in Java and one in TypeScript. */
function classOf(size: number): { folder: string; files: string[] } {
  const folder = `class-${size}`;
  mkdirSync(join(SCRATCH, folder));
  const endings = ["py", "mjs", "py", "java", "py", "ts", "py", "java", "mjs"];
  const files = Array.from({ length: size }, (_, index) => {
    const ending = endings[index % endings.length];
    const file = join(folder, `student-${index}.${ending}`);
    const model = ending === "py" ? "starter.py" : ending === "java" ? "Starter.java" : "tyrant.js";
    copyFileSync(join(EXAMPLES, model), join(SCRATCH, file));
    return file;
  });
  return { folder, files };
}

function leagueCall(folders: readonly string[], games: number, workers: number): string[] {
  return [
    COMMAND,
    "league",
    "hammurabi",
    ...folders,
    ...`--games ${games} --workers ${workers} --seed bench --json`.split(" "),
  ];
}

/** One entry at a time on both sides, so that a second core hides nothing. */
function withBrokenEntries(): Finding {
  const { folder, files } = classOf(27);
  mkdirSync(join(SCRATCH, "broken"));
  writeFileSync(join(SCRATCH, "broken", "Syntax.java"), "public class Syntax { int a = ; }");
  writeFileSync(join(SCRATCH, "broken", "crashes.py"), starterThat('assert city["year"] < 3'));
  writeFileSync(join(SCRATCH, "broken", "hangs.mjs"), "export default () => { for (;;); }");
  const own = milliseconds(() => {
    for (const file of files) simulation(`hammurabi --bot ${file} --games ${LEAGUE_GAMES} --workers 1`);
  });
  const all = milliseconds(() => {
    const { entries }: League = JSON.parse(node(...leagueCall([folder, "broken"], LEAGUE_GAMES, 1)));
    if (entries.filter(({ failures, forfeit }) => failures > 0 || forfeit).length !== 3)
      throw new Error("Other entries failed than the three broken ones.");
  });
  const timeOuts = 1000 * HANGS_TO_FORFEIT * timeLimits().secondsAMove;
  return [
    `A league of 30, three broken: ${(all / 1000).toFixed(1)} s, less ${timeOuts / 1000} s of time-outs, against ${(own / 1000).toFixed(1)} s for the good ones alone`,
    `${((all - timeOuts) / own).toFixed(2)}x`,
    "at most 1.5x",
    all - timeOuts <= 1.5 * own,
  ];
}

/** The memory is that of the command and all its entries together. */
async function costOfLeague(size: number): Promise<{ seconds: number; megabytes: number }> {
  const began = performance.now();
  const league = new Program([process.execPath, ...leagueCall([classOf(size).folder], 100, 2)], {
    cwd: SCRATCH,
  });
  let megabytes = 0;
  const timer = setInterval(() => {
    megabytes = Math.max(megabytes, league.megabytes);
  }, 200);
  league.output.resume();
  const { status, how } = await league.ended;
  clearInterval(timer);
  if (status !== 0) throw new Error(`The league ${how}.`);
  if (megabytes === 0) throw new Error("This system does not tell the memory of a process.");
  return { seconds: (performance.now() - began) / 1000, megabytes };
}

export async function league(): Promise<Finding[]> {
  const broken = withBrokenEntries();
  const [few, many] = [await costOfLeague(30), await costOfLeague(300)];
  const growth = many.seconds / few.seconds;
  return [
    broken,
    [
      `300 entries in ${many.seconds.toFixed(1)} s, against 30 in ${few.seconds.toFixed(1)} s`,
      `${growth.toFixed(1)}x`,
      "in proportion: at most 12x",
      growth <= 12,
    ],
    [
      "Peak memory of 300 entries' league, all processes",
      `${whole(many.megabytes)} MB`,
      "under 500 MB",
      many.megabytes < 500,
    ],
  ];
}
