// Bundled into a page, where it works on the browser's own local storage.
import { HISTORY, storedGames } from "../../src/web/storage/history.ts";
import { remove } from "../../src/web/storage/local-storage.ts";
import { userOf } from "../support/history-user.ts";

globalThis.user = userOf(HISTORY, { entries: () => storedGames().games, remove });
