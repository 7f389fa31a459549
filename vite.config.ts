import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { defineConfig, type Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";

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

export default defineConfig({
  root: inProject("src/web"),
  base: "./",
  build: {
    outDir: inProject("dist/web"),
    emptyOutDir: true,
    license: { fileName: "THIRD-PARTY.md" },
    modulePreload: { polyfill: false },
  },
  worker: { format: "es" },
  plugins: [
    looseFiles(),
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
        clientsClaim: true,
        inlineWorkboxRuntime: true,
        // Pages are told apart after the #, so any other address is not the app's to answer.
        navigateFallback: null,
        ignoreURLParametersMatching: [/./],
      },
    }),
  ],
});
