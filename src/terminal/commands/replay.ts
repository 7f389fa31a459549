import type { Match } from "../../engine/match.ts";
import { GAP, line } from "../../engine/passage.ts";
import { orThrow } from "../../engine/refusal.ts";
import { Session } from "../../engine/session.ts";
import { converse } from "../../games/conversations.ts";
import { askFor } from "../../node/io/ask.ts";
import { type Input, onTerminal, standardInput } from "../../node/io/input.ts";
import { show } from "../../node/io/screen.ts";
import { TextPort } from "../../node/io/text-port.ts";
import type { Call, Command } from "../call.ts";
import { unfinishedGames } from "../files/history.ts";
import { openSave } from "../files/open-save.ts";
import { latestFinished } from "../files/results.ts";
import { headingOf } from "../sitting.ts";
import { HINDSIGHT } from "../usage.ts";

const NEXT = { name: "next" };
const ALL = { name: "all" };

/** Plays the recorded moves through the game's own flow. With a `viewer`, it waits at each new year or day. */
export async function showReplay(recorded: Match, viewer: Input | null): Promise<boolean> {
  const { edition, seed } = recorded;
  const match = edition.start(seed);
  const moves = recorded.moves.reverse();
  let pacing: typeof NEXT | null = viewer ? NEXT : ALL;
  let shown = "";
  const script: Input = {
    interactive: false,
    release() {},
    async read(prompt) {
      const moment = edition.voice.moment(match.view);
      if (viewer && pacing === NEXT && moment !== shown && moves.length > 0) {
        pacing = await askFor(viewer, { text: "Replay: next, all or exit?", shown: NEXT.name, usual: NEXT }, [
          NEXT,
          ALL,
        ]);
      }
      shown = moment;
      const move = pacing ? moves.pop() : undefined;
      if (move !== undefined) process.stdout.write(`${prompt}${move}\n`);
      return move ?? null;
    },
  };
  show([line(`Replay of ${headingOf(recorded)}`, "heading"), GAP]);
  converse(new Session(match), new TextPort(match, script));
  if (!(await match.playGame()) && pacing) show([GAP, line("The game stops here, unfinished.")]);
  return pacing !== null;
}

function lastGame(): Match {
  const [finished] = latestFinished();
  const [last] = finished ? [finished] : unfinishedGames();
  if (!last)
    throw new Error(`There is no game to replay yet. Play one, or name a file: "${HINDSIGHT} replay FILE".`);
  return last.match;
}

async function run({ operand }: Call): Promise<void> {
  const match = operand === undefined ? lastGame() : orThrow(openSave(operand)).match;
  await showReplay(match, onTerminal() ? standardInput() : null);
}

export const COMMAND: Command = { flags: [], run };
