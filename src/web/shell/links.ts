import type { Edition } from "../../engine/edition.ts";
import type { Match } from "../../engine/match.ts";
import { hashSeed } from "../../engine/seeds.ts";

// Links are promises: docs/browser.md describes them, and a change needs a new format number.
export const LINK_FORMAT = 1;
export const BETWEEN_MOVES = "_";

function link(page: string, fields: Record<string, string>): string {
  return `#/${LINK_FORMAT}/${page}?${new URLSearchParams(fields)}`;
}

/** These follow the seed, so that a link which was cut short cannot pass for another seed. */
function rulesOf({ game, rules, rulesVersion }: Edition): Record<string, string> {
  return { game, rules, rulesVersion: String(rulesVersion) };
}

/** Changes when a link loses or gains so much as a digit. */
export function checksum(seed: string, moves: string): string {
  return hashSeed(`${seed} ${moves}`, 0).toString(36);
}

/** To a game with a fresh seed, or with today's. */
export function startLink(page: "new" | "daily", { game, rules }: Edition): string {
  return link(page, { game, rules });
}

/** To a seed or, with `attempt`, to that try at it in this browser's history. */
export function playLink({ edition, seed }: Pick<Match, "edition" | "seed">, attempt?: number): string {
  return link("play", { seed, ...rulesOf(edition), ...(attempt ? { try: String(attempt) } : {}) });
}

/** Holds the whole game, so it needs nothing from the history. `at` is the number of moves shown. */
export function gameLink(page: "replay" | "review", match: Match, at?: number): string {
  const { edition, seed } = match;
  const moves = match.moves.join(BETWEEN_MOVES);
  const place: Record<string, string> = at === undefined ? {} : { at: String(at) };
  return link(page, { seed, ...rulesOf(edition), moves, check: checksum(seed, moves), ...place });
}

/** The link with the app's own address before it, for someone else. */
export function inFull(link: string): string {
  return location.origin + location.pathname + link;
}

/** Changes the address without changing the page, or what Back does. */
export function showAddress(link: string): void {
  if (location.hash !== link) history.replaceState(null, "", link);
}
