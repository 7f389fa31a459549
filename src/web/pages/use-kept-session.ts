import { useLayoutEffect, useMemo } from "preact/hooks";
import { Session } from "../../engine/session.ts";
import { playLink, showAddress } from "../shell/links.ts";
import { useSignal } from "../shell/signal.ts";
import type { Keeper } from "../storage/keeper.ts";
import { changes } from "../storage/shelf.ts";

/** A session that stores each move, and follows what another tab does with the same game. */
export function useKeptSession(keeper: Keeper): Session {
  // Every save comes back as a change, this tab's too.
  useSignal(changes);
  const { match, attempt } = keeper;
  useLayoutEffect(() => {
    const catchUp = (): void => keeper.catchUp();
    // A tab that the browser has put to sleep hears of no change, so it looks again when it wakes.
    const events = ["storage", "visibilitychange"];
    for (const event of events) addEventListener(event, catchUp);
    return () => {
      for (const event of events) removeEventListener(event, catchUp);
    };
  }, [keeper]);
  useLayoutEffect(() => showAddress(playLink(match, attempt)), [attempt]);
  return useMemo(() => new Session(match, () => keeper.keep(match)), [match]);
}
