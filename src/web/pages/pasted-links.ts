// Finds the games in whatever a teacher pastes: a list, a chat, or a mail that has broken its links over lines.
import type { Catalog } from "../../engine/edition.ts";
import { isLink, openLink } from "../../engine/links.ts";
import type { Match } from "../../engine/match.ts";
import { isRefusal, type Refusal, refuse } from "../../engine/refusal.ts";
import { LONGEST_PLAYER_NAME } from "../../engine/save.ts";

/** A link of 3,000 characters, broken as mail programs do, has about so many. */
const MOST_PIECES = 40;
const NO_MOVES = refuse("It holds a seed but no moves. Ask for the link that replays the moves.");

export interface PastedLink {
  /** The words before it on its line, as in "Ada: https://…". Empty if there are none. */
  readonly label: string;
  readonly game: Match | Refusal;
}

function open(pieces: readonly string[], catalog: Catalog): Match | Refusal {
  const game = openLink(pieces.join("").replace(/[.,;!)\]>"']{1,5}$/, ""), catalog);
  return isRefusal(game) || game.actions.length > 0 ? game : NO_MOVES;
}

export function pastedLinks(text: string, catalog: Catalog): PastedLink[] {
  const words = text.match(/\S+|[\r\n]/g) ?? [];
  const links: PastedLink[] = [];
  let before: string[] = [];
  for (let index = 0; index < words.length; index++) {
    const word = words[index] ?? "";
    if (!isLink(word)) {
      if (word.trim() === "") before = [];
      else before.push(word);
      continue;
    }
    const pieces = [word];
    let game = open(pieces, catalog);
    for (
      let next = index + 1;
      isRefusal(game) && next < words.length && pieces.length < MOST_PIECES;
      next++
    ) {
      const piece = words[next] ?? "";
      if (isLink(piece) && pieces.join("").includes("#")) break;
      if (piece.trim() === "" || piece === ">") continue;
      pieces.push(piece);
      const mended = open(pieces, catalog);
      if (!isRefusal(mended)) [game, index] = [mended, next];
    }
    const label = before.join(" ").slice(0, LONGEST_PLAYER_NAME);
    links.push({ label: label.replace(/^[\s>*•-]+|[\s:,;–-]+$/g, ""), game });
    before = [];
  }
  return links;
}
