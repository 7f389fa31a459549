/** What a solution may use. docs/checking.md states these. */
export const BOUNDS = {
  /** Silence, after an answer or in a call. */
  silentSeconds: 5,
  /** Silence while a program starts, which is slow on a busy machine. */
  startSeconds: 20,
  /** All that follows one answer, and all the calls of one method. */
  turnSeconds: 30,
  compileSeconds: 60,
  /** No game begins once a solution has been played for this long. */
  playSeconds: 120,
  /** Printed after one answer. */
  characters: 1_000_000,
  javaHeapMegabytes: 256,
  programMegabytes: 1024,
  files: 5000,
  folderMegabytes: 200,
} as const;
