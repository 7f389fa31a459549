import type { Edition, GameFile } from "./edition.ts";
import type { Refusal } from "./refusal.ts";
import { quoted } from "./wording.ts";

/** The refusal of a save that is sound for all we know, and must be kept. */
export interface NeedsGameFile extends Refusal {
  readonly needsGameFile: true;
}

/** The game that a save names, among those that are open. `howToOpen` tells the user of this front end. */
export function findGameFile(
  open: readonly Edition[],
  howToOpen: string,
  game: string,
  { name, digest }: GameFile,
): Edition | NeedsGameFile {
  const namesakes = open.filter(
    (edition) => edition.game === game || (name && edition.gameFile?.name === name),
  );
  // The digests of a file and of an object cannot be compared, so between those the replay alone is the check.
  const found = namesakes.find(({ gameFile: own }) => own?.digest === digest || !own?.name !== !name);
  if (found) return found;
  const needed = `${name ? `the game file ${quoted(name)}` : `the game ${quoted(game)}`} (digest ${digest.slice(0, 8)})`;
  const refusal =
    namesakes.length > 0
      ? `It needs ${needed}, and the game has changed since. It opens with the version that it was played with.`
      : `It needs ${needed}, since a save holds no code. ${howToOpen}`;
  return { refusal, needsGameFile: true };
}

/** True of what is given for a game, if it is the path of a game's file. */
export function isGameFile(game: string): boolean {
  return /\.m?[jt]s$/i.test(game);
}
