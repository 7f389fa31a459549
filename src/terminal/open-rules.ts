import type { Edition } from "../engine/edition.ts";
import { isRefusal } from "../engine/refusal.ts";
import { findRules } from "../games/catalog.ts";
import { causeOf } from "../node/errors.ts";
import { parseRules } from "../rules/text.ts";
import { WrongCall } from "./failure.ts";
import { readCapped } from "./files/disk.ts";

/** The edition that a rules file makes of a game. Whatever is wrong with the file, the call was wrong. */
export function openRules(path: string, game: string): Edition {
  let bytes: Uint8Array;
  try {
    bytes = readCapped(path);
  } catch (error) {
    throw new WrongCall(`Cannot open ${path}: ${causeOf(error)}.`);
  }
  const parsed = parseRules(bytes);
  // Text alone would be taken for a preset's name.
  const edition = isRefusal(parsed) ? parsed : findRules(game, Object(parsed.data));
  if (isRefusal(edition)) throw new WrongCall(`Cannot use ${path}. ${edition.refusal}`);
  return edition;
}
