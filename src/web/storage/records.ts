// The history's records in the browser. Each has a key of its own, so that two tabs never write to one place.
import { hashSeed } from "../../engine/seeds.ts";
import { isRecord, type RecordStore, recordKey } from "../../history/records.ts";
import { keys, parse, read, write } from "./local-storage.ts";

const PREFIX = "hindsight/record/";

export const RECORDS: RecordStore = {
  read: () =>
    keys()
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => parse(read(key)))
      .filter(isRecord),
  add(records) {
    for (const record of records)
      write(`${PREFIX}${record.at}/${hashSeed(recordKey(record), 0).toString(36)}`, JSON.stringify(record));
  },
};
