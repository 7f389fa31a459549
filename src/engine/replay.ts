import type { Edition, GameEvent, Prompt } from "./edition.ts";
import type { Match } from "./match.ts";
import { orThrow, type Refusal, refuse } from "./refusal.ts";
import { quoted } from "./wording.ts";

/** A game is its seed and its moves: this makes it again. */
export function replay<View extends object, Event extends GameEvent>(
  edition: Edition<View, Event>,
  seed: string,
  moves: readonly string[],
): Match<View, Event> | Refusal {
  const match = edition.start(seed);
  for (const [index, move] of moves.entries()) {
    const { refusal } = match.play(move);
    if (refusal !== null) return refuse(`Move ${index + 1}, ${quoted(move)}, is refused: ${refusal}`);
  }
  return match;
}

/** The same game after its first `length` moves, to be played on as practice. */
export function rewind<View extends object, Event extends GameEvent>(
  match: Match<View, Event>,
  length: number,
): Match<View, Event> {
  const again = orThrow(replay(match.edition, match.seed, match.moves.slice(0, length)));
  again.marks = { ...match.marks, practice: true, savedAt: null };
  return again;
}

/** One move of a game, with the positions on either side of it. */
export interface Step<View = object, Event = GameEvent> {
  readonly view: View;
  readonly prompt: Prompt;
  readonly move: string;
  readonly events: readonly Event[];
  readonly after: View;
}

export function stepsOf<View extends object, Event extends GameEvent>(
  match: Match<View, Event>,
): Step<View, Event>[] {
  const again = match.edition.start(match.seed);
  return match.moves.map((move) => {
    const { view, prompt } = again;
    const { events, refusal } = again.play(move);
    if (!prompt || refusal !== null) throw new Error(`This game cannot be replayed: ${refusal}`);
    return { view, prompt, move, events, after: again.view };
  });
}
