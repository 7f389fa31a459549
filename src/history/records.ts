// What is history, though no save holds it. It is exported, imported and merged with the games.

/**
 * Something that happened, such as a try at a puzzle. A record never changes, so two histories merge into all
 * the records of both, in any order. Records of a kind that this version does not know travel too.
 */
export interface HistoryRecord {
  readonly kind: string;
  /** What it is about, such as which puzzle. */
  readonly id: string;
  /** A time in ISO 8601. */
  readonly at: string;
  /** Any JSON. It may have come from a file, so its reader checks it. */
  readonly value: unknown;
}

export interface RecordStore {
  /** In no order, and perhaps with repeats. */
  read(): HistoryRecord[];
  /** It throws when they cannot be written. */
  add(records: readonly HistoryRecord[]): void;
}

export function isRecord(data: unknown): data is HistoryRecord {
  const { kind, id, at } = Object(data);
  return [kind, id, at].every((field) => typeof field === "string") && /^\d{4}-\d\d-\d\dT/.test(at);
}

/** Equal for two copies of a record, and sorts by time. */
export function recordKey({ kind, id, at, value }: HistoryRecord): string {
  return JSON.stringify([at, kind, id, value]);
}

/** Each once, the oldest first. */
export function distinctRecords(records: readonly HistoryRecord[]): HistoryRecord[] {
  const byKey = new Map(records.map((record) => [recordKey(record), record]));
  return [...byKey].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, record]) => record);
}

export function recordsMissing(
  from: readonly HistoryRecord[],
  all: readonly HistoryRecord[],
): HistoryRecord[] {
  const known = new Set(from.map(recordKey));
  return distinctRecords(all).filter((record) => !known.has(recordKey(record)));
}
