import type { RecordStore } from "../../history/records.ts";
import { type Database, inStore } from "./database.ts";

const DATABASE: Database = { store: "records" };

/** What the browser would not keep lasts as long as the tab. */
const unsaved = new Map<string, string>();

export const RECORDS: RecordStore = {
  read: async (name) => unsaved.get(name) ?? inStore(DATABASE, (store) => store.get(name)),
  async write(name, text) {
    unsaved.set(name, text);
    await inStore(DATABASE, (store) => store.put(text, name));
    if (unsaved.get(name) === text) unsaved.delete(name);
  },
};
