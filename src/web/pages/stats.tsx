import "../styles/history.css";
import type { VNode } from "preact";
import { type Edition, editionKey, editionTitle } from "../../engine/edition.ts";
import { inRanges } from "../../engine/score-ranges.ts";
import { count, grouped } from "../../engine/wording.ts";
import { EDITIONS } from "../../games/index.ts";
import { showsSkill } from "../../history/costs.ts";
import { costChart, type Progress, progressOf, tellProgress } from "../../history/progress.ts";
import { editionsIn, type Stats, statsOf } from "../../history/stats.ts";
import { screenOf } from "../games/screens.ts";
import { Page } from "../parts/page.tsx";
import { Figures, share } from "../parts/stage.tsx";
import { useSignal } from "../shell/signal.ts";
import { useToday } from "../shell/today.ts";
import { storedGames } from "../storage/history.ts";
import { changes } from "../storage/local-storage.ts";
import { resultsOf, useCosts } from "../storage/progress.ts";

function Choices({ edition, progress }: { edition: Edition; progress: Progress }): VNode | null {
  const { change } = edition.voice.scale;
  const sentences = tellProgress(edition, progress);
  const chart = costChart(edition, progress);
  if (sentences.length === 0) return null;
  return (
    <>
      <h3>Your choices</h3>
      <p>{sentences.join(" ")}</p>
      {chart && (
        <figure class="cost-chart">
          <span>{change(chart.highest)}</span>
          <div class="bars" role="img" aria-label={`Oldest first: ${chart.bars.map(change).join(", ")}.`}>
            {chart.bars.map((cost, index) => (
              <i key={index} title={change(cost)} style={{ height: share(cost, chart.highest) }} />
            ))}
          </div>
          <div class="ends">
            <span>first</span>
            <span>latest</span>
          </div>
          <figcaption>{chart.title}</figcaption>
        </figure>
      )}
    </>
  );
}

function Record({ edition, stats, progress }: { edition: Edition; stats: Stats; progress: Progress }): VNode {
  const { Cover } = screenOf(edition);
  const { scale } = edition.voice;
  const { played, unfinished, assisted, practice, best, bestUnassisted, meanScore, histogram } = stats;
  const bars = inRanges(histogram);
  const most = Math.max(...bars.map(({ games }) => games));
  const notes = [
    unfinished > 0 && `${grouped(unfinished)} unfinished.`,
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
        {bars.toReversed().map(({ low, high, games }) => (
          <li key={low}>
            <span>{low === high ? scale.score(low) : `${scale.score(low)}+`}</span>
            <i style={{ width: share(games, most) }} /> <b>{grouped(games)}</b>
          </li>
        ))}
      </ul>
      <p class="quiet">{notes.filter(Boolean).join(" ")}</p>
      <Choices edition={edition} progress={progress} />
    </section>
  );
}

export function StatsPage(): VNode {
  useSignal(changes);
  // A streak may end at midnight.
  useToday();
  const { games, damaged } = storedGames();
  const results = resultsOf(games);
  const costOf = useCosts(results.filter(showsSkill), results);
  const rows = editionsIn(results, EDITIONS, ({ match }) => match.edition).map((edition) => ({
    edition,
    stats: statsOf(edition, results, Date),
    progress: progressOf(edition, results, costOf),
  }));
  const tools = results.some((result) => costOf(result)?.mistakes.length) && (
    <a class="button" href="#/mistakes">
      Retry your mistakes
    </a>
  );
  return (
    <Page title="Stats" subtitle="The first try at a seed counts. Later ones are practice." tools={tools}>
      {damaged.length > 0 && (
        <p class="notice">{count(damaged.length, "saved game")} could not be opened. History says why.</p>
      )}
      {rows.length === 0 && (
        <p class="card">
          No finished games yet. <a href="#/">Play one</a>, and it will be counted here.
        </p>
      )}
      <div class="posters">
        {rows.map((row) => (
          <Record key={editionKey(row.edition)} {...row} />
        ))}
      </div>
    </Page>
  );
}
