import type { Match } from "../../engine/match.ts";
import { GAP, line } from "../../engine/passage.ts";
import { orThrow } from "../../engine/refusal.ts";
import { type Input, onTerminal, standardInput } from "../../node/io/input.ts";
import { show } from "../../node/io/screen.ts";
import type { Call, Command } from "../arguments/call.ts";
import { GAME_FILE } from "../arguments/flags.ts";
import { HINDSIGHT } from "../arguments/usage.ts";
import { noteUnopened } from "../files/history.ts";
import { openGame } from "../files/open-game.ts";
import { latestFinished, unfinishedGames } from "../files/results.ts";
import { headingOf } from "../play/heading.ts";
import { showMoves } from "../play/show-moves.ts";

/** Shows a game move by move. With a `viewer`, it waits at each new year or day. False if they exit. */
export async function showReplay(recorded: Match, viewer: Input | null): Promise<boolean> {
  const moves = recorded.moves.values();
  show([line(`Replay of ${headingOf(recorded)}`, "heading"), GAP]);
  const match = recorded.edition.start(recorded.seed);
  const stayed = await showMoves(match, () => moves.next().value, viewer, "Replay");
  if (stayed && !match.outcome) show([GAP, line("The game stops here, unfinished.")]);
  return stayed;
}

function lastGame(): Match {
  const [finished] = latestFinished();
  const [last] = finished ? [finished] : unfinishedGames();
  noteUnopened("finished", last);
  if (!last)
    throw new Error(`There is no game to replay yet. Play one, or name a file: "${HINDSIGHT} replay FILE".`);
  return last.match;
}

async function run({ operand }: Call): Promise<void> {
  const match = operand === undefined ? lastGame() : orThrow(openGame(operand)).match;
  await showReplay(match, onTerminal() ? standardInput() : null);
}

export const COMMAND: Command = { flags: [GAME_FILE], run };
