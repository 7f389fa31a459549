import { useLayoutEffect, useState } from "preact/hooks";
import type { Match } from "../../engine/match.ts";
import type { Passage } from "../../engine/passage.ts";
import { rewind, stepsOf } from "../../engine/replay.ts";
import type { Play } from "../games/screen.ts";
import { screenOf } from "../games/screens.ts";
import { playLink, showAddress } from "../shell/links.ts";
import { announce } from "../shell/messages.tsx";
import { useSignal } from "../shell/signal.ts";
import type { Keeper } from "../storage/keeper.ts";
import { changes } from "../storage/shelf.ts";

interface Game {
  readonly match: Match;
  readonly play: Play;
  /** Why the last move was not made. */
  readonly refusal: string | null;
  /** A move that waits for a yes. */
  readonly doubt: { readonly warning: string; readonly deed: string; goAhead(): void } | null;
  dropDoubt(): void;
  markAssisted(): void;
}

/** Moves are tried on a copy, so that nothing changes until the player means it. */
function copyOf(match: Match): Match {
  const copy = rewind(match, match.moves.length);
  copy.marks = { ...match.marks };
  return copy;
}

function reportOnLastMove(match: Match): Passage {
  const { edition, outcome, view } = match;
  const step = stepsOf(match).at(-1);
  if (!step) return [];
  return [
    ...edition.voice.narrate(step.events, view),
    ...(screenOf(edition).news?.(step, match) ?? []),
    ...(outcome ? edition.voice.verdict(view, outcome) : []),
  ];
}

/** A game under way: each move is judged, confirmed if need be, saved, and then told. */
export function useGame(keeper: Keeper): Game {
  const [refusal, setRefusal] = useState<Game["refusal"]>(null);
  const [doubt, setDoubt] = useState<Game["doubt"]>(null);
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
  useLayoutEffect(() => {
    setRefusal(null);
    setDoubt(null);
  }, [match]);

  function play(typed: string): void {
    const { edition, view, prompt } = keeper.match;
    const next = copyOf(keeper.match);
    const turn = next.play(typed);
    setRefusal(turn.refusal);
    if (turn.refusal !== null || !prompt) {
      announce(turn.refusal ?? "");
      return;
    }
    function goAhead(): void {
      keeper.keep(next);
      announce(reportOnLastMove(next));
    }
    const move = next.actions.at(-1);
    const warning = edition.voice.warning(view, prompt, move);
    if (warning) setDoubt({ warning, deed: edition.voice.describeMove(view, prompt, move), goAhead });
    else goAhead();
  }

  function markAssisted(): void {
    const assisted = copyOf(keeper.match);
    assisted.marks.assisted = true;
    keeper.keep(assisted);
  }

  return { match, play, refusal, doubt, dropDoubt: () => setDoubt(null), markAssisted };
}
