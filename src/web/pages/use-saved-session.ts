import { useLayoutEffect, useMemo } from "preact/hooks";
import { playLink } from "../../engine/links.ts";
import { Session } from "../../engine/session.ts";
import type { SavedGame } from "../../history/saved-game.ts";
import { showAddress } from "../shell/links.ts";
import { notify } from "../shell/messages.tsx";
import { useSignal } from "../shell/signal.ts";
import { attemptOf } from "../storage/history.ts";
import { changed, changes } from "../storage/local-storage.ts";

function tellIfParted(together: boolean): void {
  if (!together) notify("Another tab has saved this game, and its moves are kept. Yours go on as practice.");
  changed();
}

/** A session that stores each move, and follows what another tab does with the same game. */
export function useSavedSession(game: SavedGame): Session {
  // Every save comes back as a change, this tab's too.
  useSignal(changes);
  const { match, key } = game;
  useLayoutEffect(() => {
    const catchUp = (): void => tellIfParted(game.catchUp());
    // A tab that the browser has put to sleep hears of no change, so it looks again when it wakes.
    const events = ["storage", "visibilitychange"];
    for (const event of events) addEventListener(event, catchUp);
    return () => {
      for (const event of events) removeEventListener(event, catchUp);
    };
  }, [game]);
  useLayoutEffect(() => showAddress(playLink(match, attemptOf(game), match.marks.unaided)), [key]);
  return useMemo(() => new Session(match, () => tellIfParted(game.save())), [match]);
}
