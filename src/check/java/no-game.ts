// Why a folder does not hold exactly one game, in words that say what to do.
import { posix } from "node:path";
import { ASIDE, declares, type Source } from "./sources.ts";

/** What is often handed in for a program's source. */
const NEAR_MISSES: readonly [RegExp, (path: string) => string][] = [
  [/\.(zip|7z|rar|tar|tgz|gz)$/i, (path) => `Unpack ${path} first.`],
  [/\.java(\.\w+)?$/i, (path) => `Rename ${path}, so that it ends in .java.`],
  [/\.(class|jar)$/i, (path) => `${path} is compiled, and its .java file is needed.`],
];

export function whyNoGame(paths: readonly string[]): string {
  const others = paths.filter((path) => !path.endsWith(".java"));
  const [advice = "For another language, give its command with --run."] = NEAR_MISSES.flatMap(
    ([ending, adviceOn]) => others.filter((path) => ending.test(path)).map(adviceOn),
  );
  return `The folder holds no Java program. ${advice}`;
}

/** Two copies of a file may be one student's. */
const MOST_COPIES = 2;

/** Undefined unless this is a whole class's folder, in which taking the best game would pass over all the others. */
export function whySeveralGames(sources: readonly Source[]): string | undefined {
  const games = sources.filter(({ path, code }) => declares(code, "playGame") && !ASIDE.test(path));
  const several = "The folder holds several solutions.";
  // An unpacked download often has a folder or two around everything.
  for (let around = ""; games.length > 1; ) {
    const tops = new Set(games.map(({ path }) => /^[^/]+\//.exec(path.slice(around.length))?.[0] ?? ""));
    if (tops.has("") || tops.has("src/")) break;
    if (tops.size > 1)
      return `${several} Add --class, or name the folder of each, as with FOLDER/${around}*.`;
    around += [...tops].join();
  }
  const places = games.map(({ path, classes }) => `${posix.dirname(path)}/${classes[0]}`);
  return places.some((place) => places.filter((other) => other === place).length > MOST_COPIES)
    ? `${several} Add --class, or put each in a folder of its own.`
    : undefined;
}
