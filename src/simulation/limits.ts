/** Far more than any real game takes. A bot that gets here is going round in circles. */
export const MOST_MOVES = 10_000;

export interface TimeLimits {
  readonly secondsAMove: number;
  readonly secondsToStart: number;
}

const SECONDS_A_MOVE = 5;
/** A busy machine can be slow to start a thread or a Java. */
const SECONDS_TO_START = 20;

/** `HINDSIGHT_MOVE_SECONDS` changes the time for a move. */
export function timeLimits(): TimeLimits {
  const typed = process.env.HINDSIGHT_MOVE_SECONDS;
  const secondsAMove = typed ? Number(typed) : SECONDS_A_MOVE;
  if (!(secondsAMove > 0))
    throw new RangeError(`HINDSIGHT_MOVE_SECONDS must be a number above 0, not "${typed}".`);
  return { secondsAMove, secondsToStart: Math.max(SECONDS_TO_START, secondsAMove) };
}
