// A game that its author describes in one file, as one more implementation of the engine's contract.

import { playOut } from "../../engine/bots.ts";
import type { GameFile, Move } from "../../engine/edition.ts";
import { withDefaults } from "../../engine/plain.ts";
import { nthSeed } from "../../engine/seeds.ts";
import { capitalised, printable } from "../../engine/wording.ts";
import { coachFor } from "./coach.ts";
import { type Moved, type OneFileEdition, OneFileMatch } from "./match.ts";
import type { Model } from "./model.ts";
import { Solution } from "./solver/solution.ts";
import { paragraphsOf, voiceFor } from "./words.ts";

const GAMES_SAMPLED = 300;
const MOVES_SAMPLED = 1000;

/** A game such as Pig has no lowest score. So that failing does not pay, it scores as badly as any position or any sampled random game. */
function forfeitScore(edition: OneFileEdition, solution: Solution): number {
  let least = 0;
  for (let number = 0; number < solution.positions.count; number++)
    least = Math.min(least, solution.value(number));
  for (let game = 0; game < GAMES_SAMPLED; game++) {
    const { outcome, prompt } = playOut(edition, nthSeed("forfeit", game), undefined, MOVES_SAMPLED);
    least = Math.min(least, outcome?.score ?? prompt?.points ?? 0);
  }
  return least;
}

/** Without a `solution`, as on a worker or in the browser, the coach reads one as its table. */
export function editionOf(model: Model, gameFile: GameFile, solution?: Solution): OneFileEdition {
  const { name } = model.game;
  let forfeit: number | undefined;
  const [tagline] = paragraphsOf(model).flatMap((paragraph) => paragraph.split(/(?<=[.!?]) /));
  const edition: OneFileEdition = withDefaults<object, Moved, Move>({
    // It becomes part of file names and addresses.
    game:
      name
        .toLowerCase()
        .match(/[a-z\d]+/g)
        ?.join("-") ?? "game",
    title: capitalised(printable(name.includes(" ") ? name.trim() : name.replace(/[-_]/g, " "))),
    ...(tagline && { tagline }),
    gameFile,
    voice: voiceFor(model),
    movesOf: (view) => model.moves(view),
    start: (seed) => new OneFileMatch(edition, seed, model),
    loadCoach: async (tables) => coachFor(model, solution ?? Solution.fromBytes(await tables(edition))),
    ...(solution && {
      forfeitScore: () => (forfeit ??= forfeitScore(edition, solution)),
      loadSolver: async () => ({ key: gameFile.digest, objection: null, solve: () => solution.toBytes() }),
    }),
  });
  return edition;
}
