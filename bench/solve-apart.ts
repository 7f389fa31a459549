// `solve-apart.ts GAME on-load|shipped FILE` solves a game's standard rules, and prints what that took.
// In a process of its own, the time and the peak memory are the solver's alone.
import { writeFileSync } from "node:fs";
import { orThrow } from "../src/engine/refusal.ts";
import { findEdition } from "../src/games/index.ts";

const [game, how, file] = process.argv.slice(2) as [string, string, string];
const edition = orThrow(findEdition(game));
const { shippedTable, solverFor } = await import(`../src/games/${game}/coach/solver.ts`);
const began = performance.now();
writeFileSync(file, how === "shipped" ? shippedTable(edition) : solverFor(edition).solve(() => {}));
const seconds = (performance.now() - began) / 1000;
console.log(JSON.stringify({ seconds, megabytes: process.resourceUsage().maxRSS / 1024 }));
