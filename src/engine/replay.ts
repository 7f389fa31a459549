import type { Edition, GameEvent, Prompt } from "./edition.ts";
import type { Match } from "./match.ts";
import { isRefusal, orThrow, type Refusal, refuse } from "./refusal.ts";
import type { Step } from "./terms.ts";
import { quoted } from "./wording.ts";

export type { Step };

/** A game is its seed and its moves: this makes it again. */
export function replay<View extends object, Event extends GameEvent, Action, Asked extends Prompt>(
  edition: Edition<View, Event, Action, Asked>,
  seed: string,
  moves: readonly string[],
): Match<View, Event, Action, Asked> | Refusal {
  const match = edition.start(seed);
  for (const [index, move] of moves.entries()) {
    const { refusal } = match.play(move);
    if (refusal !== null) return refuse(`Move ${index + 1}, ${quoted(move)}, is refused: ${refusal}`);
  }
  return match;
}

/** The same game after its first `length` moves, to be played on as practice. */
export function rewind<View extends object, Event extends GameEvent, Action, Asked extends Prompt>(
  match: Match<View, Event, Action, Asked>,
  length: number,
): Match<View, Event, Action, Asked> {
  const again = match.edition.start(match.seed);
  for (const action of match.actions.slice(0, length)) orThrow(again.apply(action));
  again.marks = { ...match.marks, practice: true, savedAt: null };
  return again;
}

/** Makes a parsed move. `view` is the position before it, for a caller who has that already. */
export function takeStep<View extends object, Event extends GameEvent, Action, Asked extends Prompt>(
  match: Match<View, Event, Action, Asked>,
  action: Action,
  view: View = match.view,
): Step<View, Event, Action, Asked> | Refusal {
  const { prompt } = match;
  if (!prompt) return refuse("The game is over.");
  const events = match.apply(action);
  return isRefusal(events) ? events : { view, prompt, action, events, after: match.view };
}

/** Replays a game one step at a time, so that a long one need not be held in memory. */
export function* eachStep<View extends object, Event extends GameEvent, Action, Asked extends Prompt>(
  match: Match<View, Event, Action, Asked>,
): Generator<Step<View, Event, Action, Asked>> {
  const again = match.edition.start(match.seed);
  let { view } = again;
  for (const action of match.actions) {
    const step = orThrow(takeStep(again, action, view));
    view = step.after;
    yield step;
  }
}

export function stepsOf<View extends object, Event extends GameEvent, Action, Asked extends Prompt>(
  match: Match<View, Event, Action, Asked>,
): Step<View, Event, Action, Asked>[] {
  return [...eachStep(match)];
}
