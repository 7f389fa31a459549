import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { spawn } from "@lydell/node-pty";
import { playOut } from "../src/engine/bots.ts";
import { pick } from "../src/engine/random.ts";
import { writeSave } from "../src/engine/save.ts";
import { GAMES } from "../src/games/index.ts";
import { COMMAND, type Finding, milliseconds, node, SCRATCH, sideBySide } from "./measure.ts";

const HISTORY = 10_000;
/** Runs that do the same work differ by about this much. */
const NOISE = 1.05;

/** From the start of the process to its first prompt, on a real terminal. */
function toPrompt(words: string[], prompt: string, home: string): Promise<number> {
  const began = performance.now();
  const child = spawn(process.execPath, [COMMAND, ...words], {
    env: { ...process.env, HINDSIGHT_HOME: home },
  });
  let shown = "";
  let took: number | undefined;
  child.onData((text) => {
    shown += text;
    if (took !== undefined || !shown.includes(prompt)) return;
    took = performance.now() - began;
    child.write("exit\r");
  });
  return new Promise((resolve, reject) =>
    child.onExit(() => (took === undefined ? reject(new Error(`No prompt came: ${shown}`)) : resolve(took))),
  );
}

function fillHistory(home: string): void {
  mkdirSync(join(home, "finished"), { recursive: true });
  for (let game = 0; game < HISTORY; game++) {
    const save = writeSave(playOut(pick(GAMES, game / HISTORY), `${game}`));
    writeFileSync(join(home, "finished", `${game}.json`), save);
  }
}

export async function start(): Promise<Finding[]> {
  const [none, full] = [join(SCRATCH, "none"), join(SCRATCH, "full")];
  writeFileSync(join(SCRATCH, "empty.mjs"), "");
  fillHistory(full);
  process.env.HINDSIGHT_HOME = full;
  const stats = (): number => milliseconds(() => node(COMMAND, "stats"));
  const rebuilt = stats();
  const time = await sideBySide(31, {
    empty: () => milliseconds(() => node("empty.mjs")),
    piped: () => milliseconds(() => node(COMMAND, "play", "hammurabi")),
    menu: () => toPrompt([], '"exit":', none),
    game: () => toPrompt(["play", "hammurabi"], "buy?", none),
    gameLater: () => toPrompt(["play", "hammurabi"], "buy?", full),
    stats,
  });
  const against = (what: string, took: number, base: number, most: number): Finding => [
    what,
    `${took.toFixed(0)} ms, ${(took / base).toFixed(2)}x`,
    `at most ${most}x`,
    took <= most * base,
  ];
  return [
    ["An empty Node module", `${time.empty.toFixed(0)} ms`],
    against("play hammurabi, with empty piped input", time.piped, time.empty, 2),
    against("To the menu's prompt", time.menu, time.empty, 2),
    against("To a game's first prompt", time.game, time.empty, 2),
    against("The same with 10,000 finished games, against none", time.gameLater, time.game, NOISE),
    against("stats with 10,000 finished games", time.stats, time.empty, 10),
    ["The same when its cache is lost, once", `${rebuilt.toFixed(0)} ms`],
  ];
}
