import { fetchedLater } from "../../../web/shell/later.ts";

export const useExtras = fetchedLater(() => import("./extras.ts"));
