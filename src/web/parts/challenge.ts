import { dailySeed } from "../../engine/daily.ts";
import type { Edition } from "../../engine/edition.ts";
import { playLink } from "../../engine/links.ts";
import { isRefusal } from "../../engine/refusal.ts";
import { useSignal } from "../shell/signal.ts";
import { entryAt, keyOf } from "../storage/history.ts";
import { changes } from "../storage/shelf.ts";
import { standingOf } from "./labels.tsx";

/** The way to a day's challenge, and how the first try at it stands. `standing` is empty before it is begun. */
export function useChallenge(
  edition: Edition,
  date: string,
): { link: string; standing: string; over: boolean } {
  useSignal(changes);
  const game = { edition, seed: dailySeed(edition.game, date) };
  const entry = entryAt(keyOf(game, 1));
  const match = entry && !isRefusal(entry) ? entry.match : null;
  return {
    link: playLink(game, match ? 1 : 0),
    standing: match ? standingOf(match) : "",
    over: !!match?.outcome,
  };
}
