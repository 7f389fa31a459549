import { defineConfig } from "tsdown";
import { notices } from "./scripts/notices.ts";

/**
 * These files and all that they import make one chunk: what the menu and a game's first prompt need. Each further
 * file would cost start-up about half a millisecond.
 */
const START = /src[\\/]terminal[\\/](arguments[\\/]call|commands[\\/](index|play)|menu[\\/]menu)\.ts$/;

// Dependencies are bundled: each separate import would slow the start, and users have nothing else to install.
export default defineConfig({
  entry: {
    hindsight: "src/terminal/hindsight.ts",
    index: "src/index.ts",
    worker: "src/simulation/worker.ts",
    "solver-worker": "src/node/solver-worker.ts",
    "ts-hooks": "src/simulation/ts-hooks.ts",
    "league-host": "src/simulation/league/host.ts",
  },
  outDir: "dist/node",
  platform: "node",
  target: "node20.19",
  fixedExtension: false,
  shims: true,
  deps: { onlyBundle: false },
  checks: { pluginTimings: false },
  dts: { entry: "src/index.ts", compilerOptions: { stripInternal: true } },
  outputOptions: {
    codeSplitting: { groups: [{ name: "start", test: START }] },
  },
  plugins: [notices("THIRD-PARTY.md")],
});
