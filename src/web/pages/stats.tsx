import "../styles/history.css";
import type { ComponentChildren, VNode } from "preact";
import type { GameCost } from "../../coach/cost.ts";
import { type Edition, editionKey, editionTitle } from "../../engine/edition.ts";
import { table } from "../../engine/passage.ts";
import { inRanges } from "../../engine/score-ranges.ts";
import { count, grouped } from "../../engine/wording.ts";
import { EDITIONS } from "../../games/index.ts";
import { showsSkill } from "../../history/costs.ts";
import { cardTable, costChart, progressOf, tellProgress } from "../../history/progress.ts";
import { editionsIn, type Result, type Stats, statsOf } from "../../history/stats.ts";
import { BarList } from "../parts/bar-list.tsx";
import { Page } from "../parts/page.tsx";
import { Prose } from "../parts/prose.tsx";
import { Solving } from "../parts/solving.tsx";
import { Figures, share } from "../parts/stage.tsx";
import { cardLink } from "../parts/strategy-card.tsx";
import { useCard } from "../parts/use-card.ts";
import { coverOf } from "../shell/screens.ts";
import { useSignal } from "../shell/signal.ts";
import { useToday } from "../shell/today.ts";
import { storedGames } from "../storage/history.ts";
import { changes } from "../storage/local-storage.ts";
import { gradingFailures, resultsOf, useCosts } from "../storage/progress.ts";

interface ChoicesProps {
  readonly edition: Edition;
  readonly results: readonly Result[];
  costOf(result: Result): GameCost | undefined;
}

function Choices({ edition, results, costOf }: ChoicesProps): VNode | null {
  const card = useCard(edition);
  const progress = progressOf(edition, results, costOf, card);
  const { head, rows } = cardTable(edition, progress);
  const { change } = edition.voice.scale;
  const sentences = tellProgress(edition, progress);
  const chart = costChart(edition, progress);
  const failure = useSignal(gradingFailures).get(editionKey(edition));
  if (sentences.length === 0) return null;
  return (
    <>
      <h3>Your choices</h3>
      <p>{sentences.join(" ")}</p>
      {rows.length > 0 && <Prose passage={[table(head, "lrrr", rows)]} />}
      {progress.weakest && (
        <div class="row">
          <a class="button primary" href={cardLink("learn", edition, progress.weakest.id)}>
            Practise this rule
          </a>
        </div>
      )}
      {progress.ungraded > 0 &&
        (failure ? <p class="quiet">{failure.refusal}</p> : <Solving edition={edition} />)}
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

interface RecordProps {
  readonly edition: Edition;
  readonly stats: Stats;
  readonly children: ComponentChildren;
}

function RecordCard({ edition, stats, children }: RecordProps): VNode {
  const Cover = coverOf(edition);
  const { scale } = edition.voice;
  const { played, unfinished, assisted, practice, best, bestUnassisted, meanScore, histogram } = stats;
  const rows = inRanges(histogram).map(({ low, high, games }) => ({
    name: low === high ? scale.score(low) : `${scale.score(low)}+`,
    size: games,
    figure: grouped(games),
  }));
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
      <BarList label="Games by result" rows={rows.toReversed()} />
      <p class="quiet">{notes.filter(Boolean).join(" ")}</p>
      {children}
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
  }));
  const tools = results.some((result) => costOf?.(result)?.mistakes.length) && (
    <a class="button" href="#/mistakes">
      Your puzzles
    </a>
  );
  return (
    <Page title="Stats" subtitle="Only your first try at a seed counts." tools={tools}>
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
          <RecordCard key={editionKey(row.edition)} {...row}>
            {costOf && <Choices edition={row.edition} results={results} costOf={costOf} />}
          </RecordCard>
        ))}
      </div>
    </Page>
  );
}
