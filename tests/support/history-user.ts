// What a player can do to a history, in plain data, so that the same code runs in Node and in a page.
import { readSave } from "../../src/engine/load.ts";
import { orThrow } from "../../src/engine/refusal.ts";
import { rewind } from "../../src/engine/replay.ts";
import { toSave } from "../../src/engine/save.ts";
import { Session } from "../../src/engine/session.ts";
import { HURKLE } from "../../src/games/hurkle/editions.ts";
import { exportHistory, readGames } from "../../src/history/history-file.ts";
import { settle, shown } from "../../src/history/identity.ts";
import { takeBelongings } from "../../src/history/import.ts";
import { adopt, importGames } from "../../src/history/merge.ts";

/** `entries` lists what the store holds, and `remove` deletes a game as a user would. */
export function userOf(history, { entries, remove, strays }) {
  const sorted = () =>
    settle(entries(), history.name)
      .map(shown)
      .sort((a, b) => a.key.localeCompare(b.key));
  const nth = (index) => sorted()[index % (sorted().length || 1)];

  /** Takes "hint", or a place in the list of legal moves. Gives the game as it was last stored, if it was. */
  function playOn(game, typed) {
    let stored = null;
    const session = new Session(game.match, () => {
      game.save();
      stored = toSave(game.match);
    });
    for (const word of typed) {
      if (game.match.outcome) break;
      if (word === "hint") session.noteHint();
      else session.play(orThrow(session.propose(game.match.legalMoves.at(word))));
    }
    return stored;
  }

  return {
    saves: () => sorted().map(({ match }) => toSave(match)),
    play(seed, unaided, typed) {
      const fresh = HURKLE.start(seed);
      fresh.marks.unaided = unaided;
      return playOn(history.open(fresh), typed);
    },
    resume: (index, typed) =>
      nth(index)
        ? playOn(history.resume({ ...nth(index), match: readSave(nth(index).text, history.catalog) }), typed)
        : null,
    tryAgain(index, typed) {
      const match = nth(index)?.match;
      return match ? playOn(history.tryAgain(rewind(match, match.actions.length >> 1)), typed) : null;
    },
    resumeFile(text, typed) {
      const match = orThrow(readSave(text, history.catalog));
      return match.outcome ? null : playOn(adopt(history, match), typed);
    },
    exportAll: () => exportHistory(history, entries(), history.name).text,
    import(text) {
      const contents = orThrow(readGames(new TextEncoder().encode(text), history.catalog));
      takeBelongings(history, contents);
      return [...importGames(history, contents.games, strays?.())];
    },
    remove: (index) => void (nth(index) && remove(nth(index).key)),
    clear() {
      for (const { key } of entries()) remove(key);
    },
  };
}
