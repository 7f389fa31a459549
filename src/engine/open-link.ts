// A link that was pasted or handed in as text. The browser's first load has no use for it.
import type { Catalog } from "./edition.ts";
import { matchIn, readLink } from "./links.ts";
import type { Match } from "./match.ts";
import { isRefusal, type Refusal, refuse } from "./refusal.ts";

/** The game in a link to a seed, a replay or a review. */
export function openLink(text: string, catalog: Catalog): Match | Refusal {
  const link = readLink(text);
  if (isRefusal(link)) return /#\/?\d/.test(text) ? link : refuse("It is not a link to a game of Hindsight.");
  const unseeded = !link.fields.has("seed") && ["new", "daily", "puzzle"].includes(link.page);
  return unseeded ? refuse("It names no seed, so it holds no game yet.") : matchIn(link, catalog);
}
