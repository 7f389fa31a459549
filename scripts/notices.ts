import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Rolldown } from "tsdown";

function noticeOf(folder: string): string {
  const { name, version }: { name: string; version: string } = JSON.parse(
    readFileSync(join(folder, "package.json"), "utf8"),
  );
  const file = readdirSync(folder).find((entry) => /^licen[sc]e/i.test(entry));
  // A few small packages keep their licence in the README alone.
  const readme = readdirSync(folder).find((entry) => /^readme/i.test(entry)) ?? "";
  const text = file
    ? readFileSync(join(folder, file), "utf8")
    : readFileSync(join(folder, readme), "utf8").split(/^(?:#+ *)?licen[sc]e\s*$/im)[1];
  if (!text) throw new Error(`${name} is bundled, but its licence cannot be found.`);
  return `## ${name} ${version}\n\n${text.trim()}\n`;
}

/** Writes out the licences of the packages that end up in a bundle. */
export function notices(fileName: string): Rolldown.Plugin {
  return {
    name: "notices",
    generateBundle(_options, bundle) {
      const modules = Object.values(bundle).flatMap((output) =>
        output.type === "chunk" ? output.moduleIds : [],
      );
      const folders = modules.flatMap(
        (id) => /^.*node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+/.exec(id)?.[0] ?? [],
      );
      const sections = [...new Set(folders)]
        .filter((folder) => !folder.endsWith("tsdown"))
        .sort()
        .map(noticeOf);
      this.emitFile({ type: "asset", fileName, source: ["# Bundled packages\n", ...sections].join("\n") });
    },
  };
}
