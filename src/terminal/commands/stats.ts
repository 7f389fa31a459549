import { type Edition, editionTitle } from "../../engine/edition.ts";
import { GAP, line, type Passage } from "../../engine/passage.ts";
import { count, grouped } from "../../engine/wording.ts";
import { EDITIONS } from "../../games/index.ts";
import { editionsIn, type Stats, statsOf } from "../../history/stats.ts";
import type { Call } from "../call.ts";
import { histogram } from "../charts.ts";
import { allResults } from "../files/results.ts";
import { lookOf, show, showJson } from "../io/screen.ts";

function describe(stats: Stats, edition: Edition): Passage {
  const { scale } = edition.voice;
  const { played, assisted, practice, best, bestUnassisted, meanScore, streak, longestStreak } = stats;
  const counts = `Played ${grouped(played)}${assisted > 0 ? ` (${grouped(assisted)} assisted)` : ""}`;
  const heading = [
    line(editionTitle(edition), "heading"),
    line(`${counts}${practice > 0 ? `, and ${grouped(practice)} more as practice` : ""}.`),
  ];
  if (best === null || meanScore === null) return heading;
  const unaided = bestUnassisted === null ? "" : `; without hints, ${scale.score(bestUnassisted)}`;
  return [
    ...heading,
    line(
      `Best: ${scale.score(best)}${best === bestUnassisted ? "" : ` (assisted${unaided})`}. Average: ${scale.level(meanScore)}.`,
    ),
    line(
      `Daily streak: ${count(streak, "day")}${longestStreak > streak ? ` (longest ${longestStreak})` : ""}.`,
    ),
    histogram(stats.histogram, scale, lookOf(process.stdout).width),
  ];
}

function gather(): Stats[] {
  const results = allResults();
  return editionsIn(results, EDITIONS, () => undefined)
    .map((edition) => statsOf(edition, results, Date))
    .filter(({ played, practice }) => played + practice > 0);
}

export function showStats(): void {
  const all = gather();
  const sections = EDITIONS.flatMap((edition) => {
    const stats = all.find(({ game, rules }) => game === edition.game && rules === edition.rules);
    return stats ? [GAP, ...describe(stats, edition)] : [];
  });
  show(
    sections.length > 0
      ? sections.slice(1)
      : [line("No finished games yet. Games played on a terminal are counted here.")],
  );
}

export async function stats(call: Call): Promise<void> {
  if (call.has("json")) showJson({ stats: gather() });
  else showStats();
}
