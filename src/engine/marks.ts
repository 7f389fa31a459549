/** What is kept with a game besides its seed and moves. None of it affects play. */
export interface Marks {
  /** The local date, as 2026-03-29, when this is that day's challenge. */
  daily: string | null;
  /** The seed was played before. */
  practice: boolean;
  /** A hint was given. */
  assisted: boolean;
  /** When it was last saved, in ISO 8601. */
  savedAt: string | null;
  /** The name that the player put on it, for a teacher who compares games. */
  player?: string | undefined;
  /** Hints and suggestions are off, as the link that began it asked. */
  unaided?: boolean | undefined;
}

/** "practice" and "assisted", as far as they apply. */
export function markNames({ practice, assisted }: Pick<Marks, "practice" | "assisted">): string[] {
  return [...(practice ? ["practice"] : []), ...(assisted ? ["assisted"] : [])];
}
