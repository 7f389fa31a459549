// A comparison as words and tables, a CSV file and a web page: the same from the command and from the browser.
import { costInWords, signedChange } from "../coach/cost-words.ts";
import { ratingScale } from "../coach/grade-words.ts";
import type { Cell } from "../engine/csv.ts";
import { type Edition, editionTitle } from "../engine/edition.ts";
import { markNames } from "../engine/marks.ts";
import { escaped } from "../engine/markup.ts";
import { type Block, GAP, line, type Passage, table } from "../engine/passage.ts";
import { count, quoted } from "../engine/wording.ts";
import type { Skipped } from "./handed-in.ts";
import type { ComparedGame, ComparedPlayer, Comparison } from "./ranking.ts";

export const CSV_COLUMNS = [
  "name",
  "seed",
  "score",
  "skill",
  "luck",
  "assisted",
  "practice",
  "unaided",
  "rank",
  "grade",
  "verdict",
  "game",
  "rules",
  "source",
  "rating",
  "duplicate",
] as const satisfies readonly (keyof ComparedGame)[];

/** The player's row of the table over all seeds, repeated beside each of their games. */
const PLAYER_COLUMNS = ["playerGames", "playerRating", "playerLow", "playerHigh", "playerRank"];

export const CSV_HEADER: readonly string[] = [...CSV_COLUMNS, ...PLAYER_COLUMNS];

export function csvRowsOf({ seeds, classes }: Comparison): Cell[][] {
  const players = new Map(
    classes.flatMap(({ rows }) =>
      rows.flatMap(({ entrants, player }) => entrants.map(({ item }) => [item, player] as const)),
    ),
  );
  return seeds.flatMap(({ rows }) =>
    rows.map(({ game, item }) => {
      const { games, rating, interval, rank } = players.get(item) as ComparedPlayer;
      return [...CSV_COLUMNS.map((column) => game[column]), games, rating, ...interval, rank];
    }),
  );
}

/** With one seed, or one game each, the players' table would only repeat the others. */
export function classesToShow({ classes }: Comparison): Comparison["classes"] {
  return classes.filter(({ seeds, rows }) => seeds > 1 && rows.some(({ player }) => player.games > 1));
}

export const tellRating = (rating: number): string => rating.toFixed(1);

export function tellInterval({ interval: [low, high] }: ComparedPlayer): string {
  return `${Math.floor(low)} to ${Math.ceil(high)}`;
}

export function tellLuck({ voice: { scale } }: Edition, luck: number): string {
  return Math.abs(luck) < scale.step / 2 ? "none" : signedChange(scale, luck);
}

function doubtsAbout(game: ComparedGame): string[] {
  return [...markNames(game), ...(game.duplicate ? ["duplicate"] : [])];
}

export function marksOn(game: ComparedGame): string[] {
  return [...doubtsAbout(game), ...(game.unaided ? ["no hints"] : [])];
}

/** "2 assisted", for a player's games. */
export function marksAmong({ entrants }: Comparison["classes"][number]["rows"][number]): string[] {
  const marks = entrants.flatMap(({ game }) => doubtsAbout(game));
  return [...new Set(marks)].map((mark) => `${marks.filter((other) => other === mark).length} ${mark}`);
}

export function howRanked(comparison: Comparison): string[] {
  return [
    `Ranked by rating, which weighs what the choices cost against the decisions that were faced: ${ratingScale(comparison.seeds.map(({ edition }) => edition))}. Luck is what chance added to the result.`,
    ...(classesToShow(comparison).length > 0
      ? [
          "Over many seeds a player's rating would lie in their interval, with 95% confidence. Where two overlap much, the order could change.",
        ]
      : []),
    ...(comparison.seeds.some(({ rows }) => rows.some(({ game }) => game.duplicate))
      ? ["A duplicate is one and the same game, handed in under several names."]
      : []),
  ];
}

/** `nameOf` may cut a long name short. */
export function reportOf(comparison: Comparison, nameOf: (name: string) => string = String): Passage {
  const players = classesToShow(comparison).flatMap(({ edition, seeds, rows }) => [
    line(
      `${editionTitle(edition)}, over ${count(seeds, "seed")}: ${count(rows.length, "player")}`,
      "heading",
    ),
    table(
      ["", "NAME", "RATING", "INTERVAL", "GAMES", ""],
      "rlrrrl",
      rows.map((row) => {
        const { rank, name, rating, games } = row.player;
        return [
          String(rank),
          nameOf(name),
          tellRating(rating),
          tellInterval(row.player),
          String(games),
          marksAmong(row).join(", "),
        ];
      }),
    ),
    GAP,
  ]);
  const games = comparison.seeds.flatMap(({ edition, seed, rows }) => [
    line(
      `${editionTitle(edition)}, seed ${/^[\w-]+$/.test(seed) ? seed : quoted(seed)}: ${count(rows.length, "game")}`,
      "heading",
    ),
    table(
      ["", "NAME", "RATING", "RESULT", "COST", "LUCK", "CHOICES"],
      "rlrrrrl",
      rows.map(({ game }) => [
        String(game.rank),
        nameOf(game.name),
        tellRating(game.rating),
        edition.voice.scale.score(game.score),
        costInWords(edition, -game.skill),
        tellLuck(edition, game.luck),
        [game.grade, ...marksOn(game)].join(", "),
      ]),
    ),
    GAP,
  ]);
  return [...players, ...games, ...howRanked(comparison).map((text) => line(text, "quiet"))];
}

const PAGE_STYLE = `:root{color-scheme:light dark}
body{max-width:50rem;margin:auto;padding:1rem;font:1rem/1.45 system-ui,sans-serif;font-variant-numeric:tabular-nums}
div{overflow-x:auto}table{width:100%;border-collapse:collapse}th{font-size:.75rem}
th,td{padding:.4rem;border-top:1px solid #8886;text-align:left}.r{text-align:right;white-space:nowrap}
@media(max-width:30rem){table{font-size:.75rem}th{font-size:.6rem}th,td{padding:.3rem .15rem}h2{font-size:1.1rem}}`;

function htmlOf(block: Block): string {
  if (block.kind !== "table") {
    const tag = block.kind === "line" && block.tone === "heading" ? "h2" : "p";
    return block.kind === "line" && block.text ? `<${tag}>${escaped(block.text)}</${tag}>\n` : "";
  }
  const row = (tag: string, cells: readonly string[]): string =>
    `<tr>${cells.map((cell, at) => `<${tag} class="${block.align[at]}"><bdi>${escaped(cell)}</bdi></${tag}>`).join("")}</tr>\n`;
  return `<div><table>\n${row("th", block.head)}${block.rows.map((cells) => row("td", cells)).join("")}</table></div>\n`;
}

/** One page that needs no other file and no script. */
export function pageOf(comparison: Comparison, skipped: readonly Skipped[]): string {
  const left = skipped.map(({ source, reason }) => line(`Skipped ${source}. ${reason}`));
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>Hindsight: games compared</title>
<style>${PAGE_STYLE}</style>
<h1>Games compared</h1>
${[...reportOf(comparison), ...left].map(htmlOf).join("")}</html>
`;
}
