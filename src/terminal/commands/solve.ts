import { editionTitle, type Move } from "../../engine/edition.ts";
import { drawing, GAP, line, type Passage, table } from "../../engine/passage.ts";
import { movesInWords, rounded } from "../../engine/plain.ts";
import { count, grouped } from "../../engine/wording.ts";
import type { Solution } from "../../games/one-file/solver/solution.ts";
import { MOST_POSITIONS } from "../../games/one-file/solver/solver.ts";
import type { OpenedGame } from "../../node/game-file/open.ts";
import { drained, show } from "../../node/io/screen.ts";
import type { Call, Command } from "../arguments/call.ts";
import { FORCE } from "../arguments/flags.ts";
import { gameFileFor } from "../arguments/game-file.ts";
import { HINDSIGHT } from "../arguments/usage.ts";
import { type Cell, csvFor } from "../files/csv.ts";
import { asPath } from "../io/shell-words.ts";

const ROWS_AT_ONCE = 5000;
/** A script that wants only the value should not be sent many megabytes. */
const MOST_LISTED = 10_000;

/** `value` is what best play adds to the score from there. `move` is null where the game is over. */
interface Row {
  readonly position: object;
  readonly move: Move | null;
  readonly value: number;
}

/** In batches, since there may be millions. */
function* bestMoves(solution: Solution): Generator<Row[]> {
  const { positions } = solution;
  for (let from = 0; from < positions.count; from += ROWS_AT_ONCE) {
    yield Array.from({ length: Math.min(ROWS_AT_ONCE, positions.count - from) }, (_, index) => ({
      position: positions.at(from + index),
      move: solution.best(from + index) ?? null,
      value: solution.value(from + index),
    }));
  }
}

function reportOf({ edition, solution }: OpenedGame, path: string): Passage {
  const { expected, random, neverBest } = solution.summary;
  const figure = (value: number): string => rounded(value, 4);
  const rows = [
    ["Best play averages", figure(expected)],
    ...(random === null
      ? []
      : [
          ["Random play averages", figure(random)],
          ["So skill is worth", figure(expected - random)],
        ]),
  ];
  return [
    line(
      `${editionTitle(edition)}: ${count(solution.positions.count, "position")}, solved exactly.`,
      "heading",
    ),
    GAP,
    table([], "lr", rows),
    GAP,
    ...(random === null ? [line("Random play takes too long to end for its average to be had.")] : []),
    line(
      neverBest.length > 0
        ? `It is never best to play ${movesInWords(neverBest.map(String))}.`
        : "Every move is best somewhere.",
    ),
    drawing([`To play it: ${HINDSIGHT} play ${asPath(path)}`]),
  ];
}

async function showAsJson({ edition, solution }: OpenedGame, withMoves: boolean): Promise<void> {
  const { expected, random, neverBest } = solution.summary;
  const report = JSON.stringify({
    game: edition.game,
    digest: edition.gameFile?.digest,
    expected,
    positions: solution.positions.count,
    random,
    neverBest: neverBest.map(String),
  });
  if (!withMoves) return void process.stdout.write(`${report}\n`);
  let before = `${report.slice(0, -1)},"bestMoves":[`;
  for (const rows of bestMoves(solution)) {
    // In JSON a move is always text, as in `legal`.
    const spelled = rows.map((row) => ({ ...row, move: row.move?.toString() ?? null }));
    process.stdout.write(before + JSON.stringify(spelled).slice(1, -1));
    before = ",";
    await drained();
  }
  process.stdout.write("]}\n");
}

async function run(call: Call): Promise<void> {
  const path = call.operand;
  if (path === undefined) throw call.wrong("Name a game's file.");
  if (call.has("moves") && !call.has("json"))
    throw call.wrong("--moves goes with --json. For a table, there is --csv FILE.");
  const csv = await csvFor(call, ["position", "move", "value"]);
  const game = await gameFileFor(path);
  for (const rows of csv ? bestMoves(game.solution) : [])
    csv?.add(rows.map(({ position, move, value }): Cell[] => [JSON.stringify(position), move, value]));
  csv?.finish();
  if (call.has("json"))
    await showAsJson(game, call.has("moves") || game.solution.positions.count <= MOST_LISTED);
  else show(reportOf(game, path));
}

export const COMMAND: Command = {
  flags: [
    {
      name: "json",
      summary: `Print one JSON object, with the best moves of up to ${grouped(MOST_LISTED)} positions.`,
    },
    { name: "moves", summary: "With --json: list the best moves however many there are." },
    { name: "csv", value: "FILE", summary: "Write every position, with its best move and value." },
    FORCE,
  ],
  notes: [
    `FILE is a .js, .mjs or .ts module that exports { name, start, moves, outcomes }, with at most ${grouped(MOST_POSITIONS)} positions. Its path can stand for GAME in any command.`,
  ],
  run,
};
