import type { Catalog } from "../../engine/edition.ts";
import { GAME_PRESETS } from "./screens.ts";
import { Signal } from "./signal.ts";

/** The rules that can be opened: the presets at first, and rules files too once their reader has been fetched. */
export const catalog = new Signal<Catalog>({ editions: GAME_PRESETS.flatMap(({ editions }) => editions) });
