import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { defineConfig, type Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { GAMES } from "./src/games/index.ts";

const inProject = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

/** Ships the files that no module imports. */
function looseFiles(): Plugin {
  return {
    name: "loose-files",
    generateBundle() {
      const ship = (fileName: string, path: string): string =>
        this.emitFile({ type: "asset", fileName, source: readFileSync(inProject(path)) });
      for (const name of readdirSync(inProject("tables"))) {
        if (name.endsWith(".bin")) ship(`tables/${name}`, `tables/${name}`);
      }
      // The service worker is built apart, so `build.license` does not see what is in it.
      ship("WORKBOX-LICENSE.txt", "node_modules/workbox-core/LICENSE");
    },
  };
}

/**
 * Vite wraps each `import()` in a loader of nearly a kilobyte. The app needs only its wait for style sheets,
 * so this takes its place in the first load.
 */
function smallLoader(): Plugin {
  const code = `export const __vitePreload = (load, sheets = [], base) =>
    Promise.all([load(), ...sheets.map((sheet) => new Promise((onload, onerror) => {
      const link = { rel: "stylesheet", href: new URL(sheet, base), onload, onerror };
      document.head.append(Object.assign(document.createElement("link"), link));
    }))]).then(([loaded]) => loaded)`;
  return {
    name: "small-loader",
    enforce: "pre",
    load: (id) => (id.includes("vite/preload-helper") ? code : null),
  };
}

/** Hosts may add to a page, so that alone is taken as it comes. */
function withIntegrity<File extends { url: string }>(file: File): File {
  if (file.url.endsWith(".html")) return file;
  const hash = createHash("sha256").update(readFileSync(inProject(`dist/web/${file.url}`)));
  return { ...file, integrity: `sha256-${hash.digest("base64")}` };
}

export default defineConfig({
  root: inProject("src/web"),
  base: "./",
  define: { GAME_NAMES: JSON.stringify(GAMES.map(({ game }) => game)) },
  build: {
    outDir: inProject("dist/web"),
    emptyOutDir: true,
    license: { fileName: "THIRD-PARTY.md" },
    modulePreload: false,
    // bench/size.ts reads which files each game's screen brings.
    manifest: "files.json",
  },
  // Calls of `h` are shorter than those of the newer JSX runtime, which names the children each time.
  oxc: {
    jsx: { runtime: "classic", pragma: "_h", pragmaFrag: "_Fragment" },
    jsxInject: 'import { h as _h, Fragment as _Fragment } from "preact"',
  },
  // One file. A part that is loaded later would import the worker's entry, which WebKit then runs a second time.
  worker: { format: "es", rolldownOptions: { output: { codeSplitting: false } } },
  plugins: [
    looseFiles(),
    smallLoader(),
    VitePWA({
      injectRegister: false,
      manifest: {
        name: "Hindsight",
        short_name: "Hindsight",
        description: "Three small games, and a coach that tells skill from luck.",
        theme_color: "#1d2440",
        background_color: "#1d2440",
        icons: [
          { src: "icon.svg", sizes: "any", type: "image/svg+xml" },
          { src: "icon-192.png", sizes: "192x192", type: "image/png" },
          { src: "icon-512.png", sizes: "512x512", type: "image/png" },
          { src: "icon-512.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
        ],
      },
      workbox: {
        globPatterns: ["**/*.{html,js,css,bin}"],
        // A host may answer with a page of its own, such as a login. That must never be kept in a file's place.
        manifestTransforms: [(files) => ({ manifest: files.map(withIntegrity) })],
        clientsClaim: true,
        inlineWorkboxRuntime: true,
        // Pages are told apart after the #, so any other address is not the app's to answer.
        navigateFallback: null,
        ignoreURLParametersMatching: [/./],
      },
    }),
  ],
});
