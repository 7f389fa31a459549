// A league as one web page that needs no other file and no script.
import { type Edition, editionTitle } from "../../engine/edition.ts";
import { escaped } from "../../engine/markup.ts";
import { grouped } from "../../engine/wording.ts";
import type { League, Standing } from "../../simulation/league/league.ts";
import { howRanked, isAdjusted, leagueRows, leagueSummary, noteOn } from "./league.ts";

const ROW_HEIGHT = 40;
const AXIS_HEIGHT = 26;
const LONGEST_LABEL = 20;

const STYLE = `
:root { color-scheme: light dark; --page: #f5f1e8; --card: #fffefb; --line: #ddd6c5; --ink: #22212b; --quiet: #5a5862; --accent: #2b3775 }
@media screen and (prefers-color-scheme: dark) {
  :root { --page: #13151f; --card: #1d202e; --line: #353a50; --ink: #f1eee7; --quiet: #b7b5c0; --accent: #f5b95a }
}
body { margin: 0; background: var(--page); color: var(--ink); font: 1rem/1.45 system-ui, sans-serif; font-variant-numeric: tabular-nums }
main { max-width: 50rem; margin: auto; padding: 1rem; overflow-wrap: break-word }
h1, h2 { font-family: Palatino, Georgia, serif; line-height: 1.2 }
.card { margin: 0; padding: .5rem .75rem; background: var(--card); border: 1px solid var(--line); border-radius: 12px; overflow-x: auto }
table { width: 100%; border-collapse: collapse }
caption, figcaption { padding: .4rem 0; color: var(--quiet); text-align: left }
th, td { padding: .4rem; border-top: 1px solid var(--line); text-align: right }
td { white-space: nowrap }
tr > :nth-child(2) { min-width: 5rem; text-align: left; overflow-wrap: anywhere }
svg { display: block; width: 100%; font-size: 14px }
svg text { fill: var(--ink) }
.axis line { stroke: var(--line) }
.axis text { fill: var(--quiet) }
.interval { stroke: var(--accent); stroke-width: 3; stroke-linecap: round }
circle { fill: var(--accent); stroke: var(--card); stroke-width: 1.5 }
dt { font-weight: bold }
dd { margin: 0 0 .6rem }
@media (max-width: 30rem) {
  main { padding: .5rem }
  .card { padding: .3rem }
  table { font-size: .8rem }
  thead { font-size: .7rem }
  th, td { padding: .3rem .2rem }
  td:nth-child(4) { white-space: normal }
}
`;

/** About five round numbers that take in 0 and all the scores. */
function ticksFor(scores: readonly number[]): number[] {
  const least = Math.min(0, ...scores);
  const most = Math.max(0, least + 1, ...scores);
  const power = 10 ** Math.floor(Math.log10((most - least) / 5));
  const step = power * ([1, 2, 5].find((factor) => 5 * factor * power >= most - least) ?? 10);
  const first = Math.floor(least / step);
  return Array.from({ length: Math.ceil(most / step) - first + 1 }, (_, index) =>
    Number(((first + index) * step).toPrecision(6)),
  );
}

/** Places are given in percent, so that the chart fits any window and its words keep their size. */
function chart(entries: readonly Standing[], { voice }: Edition, mean: string): string {
  const ticks = ticksFor(entries.flatMap(({ interval }) => interval));
  const [left = 0, right = 1] = [ticks[0], ticks.at(-1)];
  const along = (score: number): number => (score - left) / (right - left);
  const x = (score: number): string => `${(2 + 96 * along(score)).toFixed(2)}%`;
  const height = 2 * AXIS_HEIGHT + ROW_HEIGHT * entries.length;
  const axis = ticks.map((tick, index) => {
    const anchor = index === ticks.length - 1 ? "end" : index === 0 ? "start" : "middle";
    const label = (y: number): string =>
      `<text x="${x(tick)}" y="${y}" text-anchor="${anchor}">${grouped(tick)}</text>`;
    return `<line x1="${x(tick)}" x2="${x(tick)}" y1="${AXIS_HEIGHT - 4}" y2="${height - AXIS_HEIGHT + 4}"/>${label(16)}${label(height - 6)}`;
  });
  const rows = entries.map(({ name, rank, meanScore, interval: [low, high] }, index) => {
    const y = AXIS_HEIGHT + ROW_HEIGHT * index + 26;
    const letters = [...name];
    const label = letters.length > LONGEST_LABEL ? `${letters.slice(0, LONGEST_LABEL - 1).join("")}…` : name;
    // The name stands over its dot, on the side that has room.
    const anchor = ["start", "middle"][Math.floor(3 * along(meanScore))] ?? "end";
    return [
      `<text x="${x(meanScore)}" y="${y - 10}" text-anchor="${anchor}">${rank}. ${escaped(label)}</text>`,
      `<line class="interval" x1="${x(low)}" x2="${x(high)}" y1="${y}" y2="${y}"/>`,
      `<circle cx="${x(meanScore)}" cy="${y}" r="5"/>`,
    ].join("");
  });
  return `<h2>Mean scores</h2>
<figure class="card">
<figcaption>A dot is an entry's ${mean}, and its line is the 95% interval. The best mean is ${escaped(voice.scale.level(entries[0]?.meanScore ?? 0))}.</figcaption>
<svg height="${height}" role="img" aria-label="A chart of the mean scores and intervals in the table above">
<g class="axis">${axis.join("\n")}</g>
${rows.join("\n")}
</svg>
</figure>`;
}

function standings(league: League): string {
  const [head = [], ...rows] = leagueRows(league);
  const cells = (row: readonly string[]): string =>
    row
      .map((text, column) =>
        column === 1
          ? `<th scope="row">${escaped(text)}</th>`
          : `<td>${escaped(text).replace(" to ", "&nbsp;to ")}</td>`,
      )
      .join("");
  return `<div class="card" role="region" aria-labelledby="standings" tabindex="0">
<table>
<caption id="standings">Standings, best first</caption>
<thead><tr>${head.map((text) => `<th scope="col">${escaped(text)}</th>`).join("")}</tr></thead>
<tbody>
${rows.map((row) => `<tr>${cells(row)}</tr>`).join("\n")}
</tbody>
</table>
</div>`;
}

export function leaguePage(league: League, edition: Edition): string {
  const title = escaped(`${editionTitle(edition)} league`);
  const ranked = league.entries
    .filter(({ forfeit }) => forfeit === null)
    .map((entry) => ({ ...entry, ...entry.adjusted }));
  const notes = league.entries.flatMap((entry) => {
    const note = noteOn(entry, league);
    return note === null ? [] : `<dt>${escaped(entry.name)}</dt><dd>${escaped(note)}</dd>`;
  });
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>${title}</title>
<style>${STYLE}</style>
</head>
<body>
<main>
<h1>${title}</h1>
<p>${escaped(leagueSummary(league))}</p>
${standings(league)}
<p>${escaped(howRanked(league))}</p>
${ranked.length > 0 ? chart(ranked, edition, isAdjusted(league) ? "adjusted mean" : "mean score") : ""}
${notes.length > 0 ? `<h2>Failed games and forfeits</h2>\n<dl>\n${notes.join("\n")}\n</dl>` : ""}
</main>
</body>
</html>
`;
}
