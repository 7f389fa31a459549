import type { Catalog } from "../engine/edition.ts";
import { EDITIONS } from "./index.ts";

/** The built-in rules, and the reader of rules files. */
export const CATALOG: Catalog = { editions: EDITIONS };
