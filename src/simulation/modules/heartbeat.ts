/**
 * The slots of a heartbeat, through which another thread can see what a worker is doing even when it is stuck.
 * `writes` is odd while a line of its log is being written.
 */
export const HEARTBEAT = { moves: 0, game: 1, botIndex: 2, writes: 3, length: 4 } as const;

/** Stand in a heartbeat's `game` while a bot is being loaded, and while our own code is at work. */
export const [LOADING, NO_BOT] = [-1, -2];

export function newHeartbeat(): Int32Array {
  const heartbeat = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT * HEARTBEAT.length));
  heartbeat[HEARTBEAT.game] = NO_BOT;
  return heartbeat;
}
