import { dailySeed } from "../../engine/daily.ts";
import { findPreset } from "../../engine/descriptor.ts";
import type { Catalog } from "../../engine/edition.ts";
import { type Link, matchIn, readLink } from "../../engine/links.ts";
import type { Match } from "../../engine/match.ts";
import { isRefusal, type Refusal } from "../../engine/refusal.ts";
import { freshSeed } from "../../engine/seeds.ts";
import { today } from "./today.ts";

/** Reads the part of an address from the # on. The home page is "". A refusal says what is wrong with "it". */
export function routeOf(hash: string): Link | Refusal {
  const [, page] = /^#?\/?([a-z]*)$/.exec(hash) ?? [];
  return page === undefined ? readLink(hash) : { page, fields: new URLSearchParams() };
}

export function startsGame({ page }: Link): boolean {
  return ["play", "new", "daily"].includes(page);
}

/** A rules file, or a game's. */
export function namesAFile({ fields }: Link): boolean {
  return fields.has("file") || fields.has("digest");
}

/** The game that such a link starts, before any move. */
export function startOf(link: Link, catalog: Catalog): Match | Refusal {
  const { page, fields } = link;
  if (page === "play") return matchIn(link, catalog);
  const named = namesAFile(link)
    ? matchIn(link, catalog, "")
    : findPreset(catalog.editions, fields.get("game") ?? "", fields.get("rules") ?? undefined);
  if (isRefusal(named)) return named;
  const edition = "edition" in named ? named.edition : named;
  const match = edition.start(page === "new" ? freshSeed(Math.random) : dailySeed(edition, today()));
  match.marks.unaided = fields.get("hints")?.toLowerCase() === "off";
  return match;
}
