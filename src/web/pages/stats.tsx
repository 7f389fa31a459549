import type { VNode } from "preact";
import { type Edition, editionTitle } from "../../engine/edition.ts";
import { count, grouped } from "../../engine/wording.ts";
import { EDITIONS } from "../../games/index.ts";
import { editionsIn, type Stats, statsOf } from "../../history/stats.ts";
import { screenOf } from "../games/screens.ts";
import { Page } from "../parts/page.tsx";
import { Figures, share } from "../parts/stage.tsx";
import { useSignal } from "../shell/signal.ts";
import { useToday } from "../shell/today.ts";
import { storedGames } from "../storage/history.ts";
import { changes } from "../storage/local-storage.ts";
import { resultOfEntry } from "../storage/progress.ts";

function Record({ edition, stats }: { edition: Edition; stats: Stats }): VNode {
  const { Cover } = screenOf(edition);
  const { scale } = edition.voice;
  const { played, assisted, practice, best, bestUnassisted, meanScore, histogram } = stats;
  const most = Math.max(...histogram.map(({ games }) => games));
  const notes = [
    stats.longestStreak > stats.streak && `Longest daily streak: ${count(stats.longestStreak, "day")}.`,
    assisted > 0 && `${grouped(assisted)} assisted.`,
    bestUnassisted !== null &&
      bestUnassisted !== best &&
      `Best without hints: ${scale.score(bestUnassisted)}.`,
    practice > 0 && `${grouped(practice)} more as practice.`,
  ];
  return (
    <section class="poster record" data-game={edition.game}>
      <div class="cover">
        <Cover />
      </div>
      <h2>{editionTitle(edition)}</h2>
      <Figures
        of={[
          ["Played", grouped(played)],
          ["Daily streak", count(stats.streak, "day")],
          [best === bestUnassisted ? "Best" : "Best (assisted)", best === null ? "–" : scale.score(best)],
          ["Average", meanScore === null ? "–" : scale.level(meanScore)],
        ]}
      />
      <ul class="histogram" aria-label="Games by result">
        {histogram.toReversed().map(({ score, games }) => (
          <li key={score}>
            <span>{scale.score(score)}</span>
            <i style={{ width: share(games, most) }} /> <b>{grouped(games)}</b>
          </li>
        ))}
      </ul>
      <p class="quiet">{notes.filter(Boolean).join(" ")}</p>
    </section>
  );
}

export function StatsPage(): VNode {
  useSignal(changes);
  const { games, damaged } = storedGames();
  const results = games.map(resultOfEntry);
  useToday();
  return (
    <Page title="Stats" subtitle="The first try at a seed counts. Later ones are practice.">
      {damaged.length > 0 && (
        <p class="notice">{count(damaged.length, "saved game")} could not be opened. History says why.</p>
      )}
      {results.length === 0 && (
        <p class="card">
          No finished games yet. <a href="#/">Play one</a>, and it will be counted here.
        </p>
      )}
      <div class="posters">
        {editionsIn(results, EDITIONS, () => undefined).map((edition) => (
          <Record key={editionTitle(edition)} edition={edition} stats={statsOf(edition, results, Date)} />
        ))}
      </div>
    </Page>
  );
}
