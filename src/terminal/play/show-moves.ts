import type { Match } from "../../engine/match.ts";
import { Session } from "../../engine/session.ts";
import { converse } from "../../games/conversations.ts";
import { askFor } from "../../node/io/ask.ts";
import type { Input } from "../../node/io/input.ts";
import { drained } from "../../node/io/screen.ts";
import { TextPort } from "../../node/io/text-port.ts";

const NEXT = { name: "next" };
const ALL = { name: "all" };

/**
 * Plays a new match through the game's own flow, with moves from `nextMove` shown as if typed, until that gives
 * none. With a `viewer`, it waits at each new year or day, asking "`title`: next, all or exit?". False if they exit.
 */
export async function showMoves(
  match: Match,
  nextMove: () => string | undefined | Promise<string | undefined>,
  viewer: Input | null,
  title: string,
): Promise<boolean> {
  let pacing: typeof NEXT | null = viewer ? NEXT : ALL;
  let shown = "";
  const script: Input = {
    interactive: false,
    release() {},
    async read(prompt) {
      const moment = match.edition.voice.moment(match.view);
      if (viewer && pacing === NEXT && moment !== shown) {
        const question = { text: `${title}: next, all or exit?`, shown: NEXT.name, usual: NEXT };
        pacing = await askFor(viewer, question, [NEXT, ALL]);
      }
      shown = moment;
      await drained();
      const move = pacing ? await nextMove() : undefined;
      if (move !== undefined) process.stdout.write(`${prompt}${move}\n`);
      return move ?? null;
    },
  };
  await converse(new Session(match), new TextPort(match, script)).hold();
  return pacing !== null;
}
