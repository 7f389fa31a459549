import { dailySeed } from "../../engine/daily.ts";
import type { Edition } from "../../engine/edition.ts";
import { fromSave } from "../../engine/load.ts";
import type { Match } from "../../engine/match.ts";
import { isRefusal, type Refusal, refuse } from "../../engine/refusal.ts";
import { SAVE_FORMAT } from "../../engine/save.ts";
import { freshSeed } from "../../engine/seeds.ts";
import { findEdition, PRESETS } from "../../games/index.ts";
import { BETWEEN_MOVES, checksum, LINK_FORMAT } from "./links.ts";
import { today } from "./today.ts";

export type Route =
  | { readonly page: "home" | "history" | "stats" }
  | { readonly page: "play"; readonly edition: Edition; readonly seed: string; readonly attempt: number }
  | { readonly page: "replay" | "review"; readonly match: Match; readonly at: number | null };

const DAMAGED = refuse("It is cut short or damaged. Ask for it again, and copy the whole of it.");

function wholeNumber(text: string | null): number | null {
  return text !== null && /^\d{1,9}$/.test(text) ? Number(text) : null;
}

/** A link names a game as a save does, so the engine can judge it. */
function matchIn(fields: URLSearchParams, moves: string[]): Match | Refusal {
  const [seed, game, rules] = ["seed", "game", "rules"].map((name) => fields.get(name));
  const rulesVersion = wholeNumber(fields.get("rulesVersion"));
  if (seed === null || !game || !rules || !rulesVersion) return DAMAGED;
  return fromSave({ format: SAVE_FORMAT, game, rules, rulesVersion, seed, moves }, PRESETS);
}

function gameRoute(page: string, fields: URLSearchParams): Route | Refusal {
  if (page === "new" || page === "daily") {
    const edition = findEdition(fields.get("game") ?? "", fields.get("rules") ?? undefined);
    if (isRefusal(edition)) return edition;
    const seed = page === "new" ? freshSeed(Math.random) : dailySeed(edition.game, today());
    return { page: "play", edition, seed, attempt: 0 };
  }
  if (page === "play") {
    const match = matchIn(fields, []);
    if (isRefusal(match)) return match;
    return { page, edition: match.edition, seed: match.seed, attempt: wholeNumber(fields.get("try")) ?? 0 };
  }
  if (page !== "replay" && page !== "review") return DAMAGED;
  const moves = fields.get("moves") ?? "";
  if (fields.get("check") !== checksum(fields.get("seed") ?? "", moves)) return DAMAGED;
  const match = matchIn(fields, moves === "" ? [] : moves.split(BETWEEN_MOVES));
  if (isRefusal(match)) return match;
  const at = wholeNumber(fields.get("at"));
  return { page, match, at: at === null ? null : Math.min(at, match.moves.length) };
}

/** Reads the part of an address from the # on. A refusal says what is wrong with "it". */
export function routeOf(hash: string): Route | Refusal {
  const path = hash.replace(/^#\/?/, "");
  if (path === "") return { page: "home" };
  if (path === "history" || path === "stats") return { page: path };
  const [, format, page = "", query] = /^(\d+)\/(\w+)\?(.*)$/.exec(path) ?? [];
  if (Number(format) > LINK_FORMAT) return refuse("It is from a newer version. Update Hindsight to open it.");
  return Number(format) === LINK_FORMAT ? gameRoute(page, new URLSearchParams(query)) : DAMAGED;
}
