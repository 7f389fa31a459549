import { type ComparedGame, compareGames, ENDED_SOONER, endedApart } from "../../coach/compare.ts";
import { signedChange } from "../../coach/cost-words.ts";
import type { Edition } from "../../engine/edition.ts";
import { markNames } from "../../engine/marks.ts";
import { GAP, line, type Passage, table } from "../../engine/passage.ts";
import { count } from "../../engine/wording.ts";
import { Progress } from "../../node/io/progress.ts";
import { complain, show, showJson } from "../../node/io/screen.ts";
import { readTable } from "../../node/tables.ts";
import type { Call, Command } from "../arguments/call.ts";
import { FORCE, GAME_FILE, JSON_REPORT } from "../arguments/flags.ts";
import { csvFor } from "../files/csv.ts";
import { entrantsIn } from "../files/entrants.ts";
import { asArgument } from "../io/shell-words.ts";

const COLUMNS = [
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
] as const;

const LONGEST_NAME = 20;

function tableOf(
  { voice: { scale } }: Edition,
  games: readonly ComparedGame[],
  endings: readonly string[],
): Passage {
  const rows = games.map((game, place) => {
    const hasNamesake = games.some((other) => other !== game && other.name === game.name);
    const notes = [
      game.grade,
      ...markNames(game),
      ...(game.unaided ? ["no hints"] : []),
      ...(hasNamesake || game.name.length > LONGEST_NAME ? [game.source] : []),
    ];
    const name = game.name.length > LONGEST_NAME ? `${game.name.slice(0, LONGEST_NAME - 3)}...` : game.name;
    return [
      String(game.rank),
      name,
      scale.score(game.score),
      ...endings.slice(place, place + 1),
      signedChange(scale, game.skill),
      signedChange(scale, game.luck),
      notes.join(", "),
    ];
  });
  if (endings.length === 0)
    return [table(["", "NAME", "RESULT", "SKILL", "LUCK", "CHOICES"], "rlrrrl", rows)];
  return [
    table(["", "NAME", "RESULT", "ENDED", "SKILL", "LUCK", "CHOICES"], "rlrlrrl", rows),
    line(ENDED_SOONER, "quiet"),
  ];
}

async function run(call: Call): Promise<void> {
  if (call.operands.length === 0) throw call.wrong("Name the saves, folders or links to compare.");
  const csv = await csvFor(call, COLUMNS);
  const { entrants, skipped: unopened } = entrantsIn(call.operands);
  const progress = new Progress();
  const comparison = await compareGames(entrants, readTable, (done) =>
    progress.update(done, entrants.length),
  );
  progress.clear();
  const skipped = [...unopened, ...comparison.skipped];
  for (const { source, reason } of skipped) complain(`Skipped ${source}. ${reason}`);

  const groups = comparison.groups.map(({ title, seed, games }) => ({
    heading: `${title}, seed ${asArgument(seed)}: ${count(games.length, "game")}`,
    edition: entrants[games[0]?.entrant ?? 0]?.match.edition as Edition,
    endings: endedApart(games) ? games.map(({ ended }) => ended) : [],
    games: games.map(({ entrant, figures }) => ({
      ...figures,
      name: entrants[entrant]?.name ?? figures.name,
    })),
  }));
  const games = groups.flatMap((group) => group.games);
  if (games.length === 0) throw new Error("There is no finished game to compare.");
  csv?.write(games.map((game) => COLUMNS.map((column) => game[column])));
  if (call.has("json")) showJson({ games, skipped });
  else
    show([
      ...groups.flatMap((group) => [
        line(group.heading, "heading"),
        ...tableOf(group.edition, group.games, group.endings),
        GAP,
      ]),
      line("Ranked by skill: what the choices cost against best play. Luck is what chance added.", "quiet"),
      ...(groups.length > 1 ? [line("Games of different seeds or rules are ranked apart.", "quiet")] : []),
    ]);
}

export const COMMAND: Command = {
  flags: [
    JSON_REPORT,
    { name: "csv", value: "FILE", summary: "Write a row for each game." },
    FORCE,
    GAME_FILE,
  ],
  notes: [
    "Give it finished games: saves, links, text files of links, or folders of those. A player is called by the name on the game, or else after the file. Your history is not touched.",
  ],
  run,
};
