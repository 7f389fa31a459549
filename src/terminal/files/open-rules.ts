import type { Edition } from "../../engine/edition.ts";
import { isLink } from "../../engine/links.ts";
import { readSave } from "../../engine/load.ts";
import type { Match } from "../../engine/match.ts";
import { openLink } from "../../engine/open-link.ts";
import { isRefusal, type Refusal, refuse } from "../../engine/refusal.ts";
import { CATALOG, findRules } from "../../games/catalog.ts";
import { causeOf } from "../../node/errors.ts";
import { parseRules } from "../../rules/text.ts";
import { WrongCall } from "../arguments/wrong-call.ts";
import { readUpTo } from "./disk.ts";

type Unchecked = { data: unknown } | Refusal;

function rulesOfGame({ edition }: Match): Unchecked {
  return edition.rulesFile ? { data: edition.rulesFile } : refuse("It holds a game under built-in rules.");
}

function rulesInLink(link: string): Unchecked {
  const match = openLink(link, CATALOG);
  return isRefusal(match) ? match : rulesOfGame(match);
}

function rulesInFile(path: string): Unchecked {
  let bytes: Uint8Array;
  try {
    bytes = readUpTo(path);
  } catch (error) {
    throw new WrongCall(`Cannot open ${path}: ${causeOf(error)}.`);
  }
  const match = readSave(bytes, CATALOG);
  return isRefusal(match) ? parseRules(bytes) : rulesOfGame(match);
}

/** The edition that a rules file makes of a game. A save or a link stands in for the file that it was played under. */
export function openRules(source: string, game: string): Edition {
  const [name, rules] = isLink(source) ? ["the link", rulesInLink(source)] : [source, rulesInFile(source)];
  // Text alone would be taken for a preset's name.
  const edition = isRefusal(rules) ? rules : findRules(game, Object(rules.data));
  if (isRefusal(edition)) throw new WrongCall(`Cannot use ${name}. ${edition.refusal}`);
  return edition;
}
