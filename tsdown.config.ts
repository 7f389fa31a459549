import { defineConfig } from "tsdown";
import { notices } from "./scripts/notices.ts";

// Dependencies are bundled: each separate import would slow the start, and users have nothing else to install.
export default defineConfig({
  entry: {
    hindsight: "src/terminal/hindsight.ts",
    index: "src/index.ts",
    worker: "src/simulation/worker.ts",
  },
  outDir: "dist/node",
  platform: "node",
  target: "node20.19",
  fixedExtension: false,
  shims: true,
  deps: { onlyBundle: false },
  dts: { entry: "src/index.ts", compilerOptions: { stripInternal: true } },
  plugins: [notices("THIRD-PARTY.md")],
  logLevel: "warn",
});
