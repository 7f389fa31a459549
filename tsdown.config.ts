import { defineConfig } from "tsdown";
import { notices } from "./scripts/notices.ts";

/** What the first prompt of a game needs. Each further file would cost start-up about half a millisecond. */
const START = new RegExp(
  [
    "engine/(?!load|replay|links|score-ranges)",
    "history/store",
    "games/(?!.*coach)",
    "node/(advise|data-folder|errors|io/(?!progress)|json-line|prepare-coach|programs/cleanup)",
    "terminal/(call|choose|menu|command-list|edition-for|failure|flags|heading|play-game|shell-words|usage|commands/play|files/history-paths|io/json-port)",
    "env-paths|is-safe-filename|fastest-levenshtein",
  ]
    .join("|")
    .replaceAll("/", "[\\\\/]"),
);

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
    codeSplitting: { groups: [{ name: "start", test: (id) => !id.endsWith(".d.ts") && START.test(id) }] },
  },
  plugins: [notices("THIRD-PARTY.md")],
});
