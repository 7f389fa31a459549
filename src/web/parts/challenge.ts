import { dailySeed } from "../../engine/daily.ts";
import type { Edition } from "../../engine/edition.ts";
import { playLink } from "../../engine/links.ts";
import { useSignal } from "../shell/signal.ts";
import { attemptOf, HISTORY } from "../storage/history.ts";
import { changes } from "../storage/local-storage.ts";
import { standingOf } from "./labels.tsx";

/** The way to a day's challenge, and how the first try at it stands. `standing` is empty before it is begun. */
export function useChallenge(
  edition: Edition,
  date: string,
): { link: string; standing: string; over: boolean } {
  useSignal(changes);
  const game = { edition, seed: dailySeed(edition, date) };
  const entry = HISTORY.firstTryAt(game);
  const match = entry?.match;
  const onlyPractice = !match && HISTORY.wasPlayed(game);
  return {
    link: playLink(game, entry && attemptOf(entry)),
    standing: match ? standingOf(match) : onlyPractice ? "practice" : "",
    over: onlyPractice || !!match?.outcome,
  };
}
