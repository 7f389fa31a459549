import { defineConfig, type Rolldown } from "tsdown";
import { notices } from "./scripts/notices.ts";

/**
 * These files and all that they import make one chunk: what the menu and a game's first prompt need. Each further
 * file would cost start-up about a millisecond. tests/terminal/start.test.ts holds the start to it.
 */
const START = /src.(node.io.progress|terminal.(arguments.call|commands.index|menu.menu))\.ts$/;

/** An `import` of one of Node's modules runs all its lazy getters, which costs the start a fifth of an empty module. */
const lazyBuiltins: Rolldown.Plugin = {
  name: "lazy-builtins",
  renderChunk(code, { name }) {
    if (name !== "start") return null;
    return code.replace(
      /^import (?:([\w$]+),? )?(?:(\{.*\}) )?from ("node:.*");$/gm,
      (_line, whole, parts, id) =>
        [whole, parts?.replaceAll(" as ", ": ")]
          .flatMap((names) => (names ? `const ${names} = globalThis.process.getBuiltinModule(${id});` : []))
          .join(" "),
    );
  },
};

// Dependencies are bundled: each separate import would slow the start, and users have nothing else to install.
export default defineConfig({
  entry: {
    hindsight: "src/terminal/hindsight.ts",
    index: "src/index.ts",
    worker: "src/simulation/modules/worker.ts",
    "solver-worker": "src/node/solver-worker.ts",
    "module-hooks": "src/simulation/modules/hooks.ts",
    "module-host": "src/simulation/modules/host.ts",
  },
  outDir: "dist/node",
  // The checker compiles these with the user's own JDK.
  copy: [{ from: "src/check/java/harness/*.java", to: "dist/node/harness" }],
  platform: "node",
  target: "node20.19",
  fixedExtension: false,
  shims: true,
  // Its CommonJS build would bring the bundler's runtime, a further file, into the start.
  alias: { "fastest-levenshtein": "fastest-levenshtein/esm/mod.js" },
  deps: { onlyBundle: false },
  checks: { pluginTimings: false },
  dts: { entry: "src/index.ts", compilerOptions: { stripInternal: true } },
  outputOptions: {
    comments: false,
    codeSplitting: { groups: [{ name: "start", test: START }] },
  },
  plugins: [lazyBuiltins, notices("THIRD-PARTY.md")],
});
