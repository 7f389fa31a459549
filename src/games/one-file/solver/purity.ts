// A game's functions must leave their position as it is, and give the same answer every time.
import type { Move } from "../../../engine/edition.ts";
import { GameError, type Model } from "../model.ts";
import { copyOf, isSame } from "../plain-data.ts";

/** Each call that a position has, given the model's own copy of it. */
function callsAt(model: Model, state: object): ((copy: object) => unknown)[] {
  let moves: readonly Move[] = [];
  thrownBy(() => {
    moves = model.moves(copyOf(state));
  });
  return [
    (copy) => model.moves(copy),
    ...moves.map((move) => (copy: object) => model.outcomes(copy, move)),
    ...(moves.length === 0 ? [(copy: object) => model.score(copy)] : []),
    (copy) => model.describe(copy),
  ];
}

/** What the game's own code throws, if anything. */
function thrownBy(call: () => unknown): unknown {
  try {
    call();
  } catch (error) {
    if (error instanceof GameError) return error.cause;
  }
  return undefined;
}

/** Throws for the first call that changes the position. It is slow, so it is for when one is suspected. */
export function blameChange(model: Model, state: object): void {
  for (const call of callsAt(model, state)) {
    const copy = copyOf(state);
    thrownBy(() => call(copy));
    if (isSame(copy, state)) continue;
    // Once it is frozen, the change throws, and that has the line.
    const cause = thrownBy(() => call(copyOf(state, Object.freeze)));
    throw model.mistake("changed the position in place. Make a new one, as in { ...state, pot: 0 }.", cause);
  }
}

export function differentAnswers(model: Model): GameError {
  return model.mistake(
    "gave different answers to the same question. It may depend on nothing but its arguments: list what may happen with its chance, and Hindsight rolls the dice.",
  );
}
