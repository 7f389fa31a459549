import type { Catalog } from "../../engine/edition.ts";
import { PRESETS } from "../../games/index.ts";
import { Signal } from "./signal.ts";

/** The rules that can be opened: the presets at first, and rules files too once their reader has been fetched. */
export const catalog = new Signal<Catalog>(PRESETS);
