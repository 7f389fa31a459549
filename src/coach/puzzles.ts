// Makes a puzzle of any seed: it plays a plausible game, and picks a position in which the easy answer is wrong.
import { plainBotOf } from "../engine/bots.ts";
import type { Coach } from "../engine/coach.ts";
import type { Edition, Move, Prompt } from "../engine/edition.ts";
import type { Match } from "../engine/match.ts";
import { pick, type Random } from "../engine/random.ts";
import { type Refusal, refuse } from "../engine/refusal.ts";
import { luckOf, nthSeed } from "../engine/seeds.ts";
import { judgeAnswer } from "./answer.ts";
import { positionAt } from "./puzzle-position.ts";
import { costOfChoice } from "./weigh.ts";

const MOST_GAMES_TRIED = 24;
/** The share of years or days that are played as the coach would. The plain bot plays the others. */
const WELL_PLAYED_PERCENT = 60;
const PUZZLE_STREAM = -4;
/** Only a game with few moves to choose from has them all weighed. */
const MOST_MOVES_WEIGHED = 400;

/** A cost beyond this cannot be put down to the solver's error. */
export function clearMargin({ tolerance }: Coach): number {
  return 3 * tolerance;
}

/** A position worth asking: the number of moves before it, and the kind of decision that it turns on. */
interface Trap {
  readonly at: number;
  readonly kind: string;
}

/** Looks at a position, and says how to play on from it and whether it is a trap. */
type Scout = (
  match: Match,
  prompt: Prompt,
  wellPlayed: boolean,
  luck: Random,
) => { move: Move; kind: string | null };

/** Finds the positions in which both the suggested move and the plain bot's are clearly wrong. */
function suggestionFails(edition: Edition, coach: Coach): Scout {
  const plainBot = plainBotOf(edition);
  return (match, prompt, wellPlayed, luck) => {
    const { view } = match;
    const plain = plainBot(view, prompt, () => luck.fraction());
    const move = wellPlayed ? edition.spell(coach.best(view, prompt).action) : plain;
    // Just after a move that is still to be settled, the position would give half of the answer away.
    const unsettled =
      match.actions.length > 0 && (coach.settle?.(view, match.actions.at(-1)) ?? null) !== null;
    if (unsettled) return { move, kind: null };
    const tries = [...new Set([edition.suggest?.(view, prompt) ?? plain, plain])].map((easy) =>
      judgeAnswer(match, coach, easy),
    );
    return {
      move,
      kind: tries.every((easy) => easy && easy.cost > clearMargin(coach)) ? (tries[0]?.kind ?? null) : null,
    };
  };
}

/** For a game whose plain bot is perfect: finds the positions in which few moves are right, and some are nearly so. */
function mostMovesFail(edition: Edition, coach: Coach): Scout {
  return (match, prompt, _wellPlayed, luck) => {
    const { view } = match;
    const { action, value } = coach.best(view, prompt);
    const legal = match.legalActions();
    if (legal.length > MOST_MOVES_WEIGHED) return { move: edition.spell(action), kind: null };
    const costs = legal.map((other) => costOfChoice(coach, { view, prompt, action: other }, value));
    const right = costs.filter((cost) => cost <= coach.tolerance).length;
    const tempting = costs.some((cost) => cost > clearMargin(coach) && cost < value / 2);
    const decent = legal.filter((_, index) => (costs[index] ?? value) <= value / 2);
    const trap = match.actions.length > 0 && tempting && right <= legal.length / 3;
    return {
      move: edition.spell(pick([action, ...decent], luck.fraction())),
      kind: trap ? coach.blame({ view, prompt, action }).kind : null,
    };
  };
}

function trapsIn(match: Match, scout: Scout, luck: Random): Trap[] {
  const traps: Trap[] = [];
  let [moment, wellPlayed] = ["", false];
  for (let prompt = match.prompt; prompt; prompt = match.prompt) {
    const now = match.edition.voice.moment(match.view);
    if (now !== moment) [moment, wellPlayed] = [now, luck.chance(WELL_PLAYED_PERCENT)];
    const { move, kind } = scout(match, prompt, wellPlayed, luck);
    // Every game opens alike, so its first move would be the same puzzle for many seeds.
    if (kind !== null && match.actions.length > 0) traps.push({ at: match.actions.length, kind });
    if (match.play(move).refusal !== null) break;
  }
  return traps;
}

/** The puzzle of a seed, as a game that stands at its position. */
export function puzzleFor(edition: Edition, seed: string, coach: Coach): Match | Refusal {
  const luck = luckOf(seed, PUZZLE_STREAM);
  for (const scout of [suggestionFails(edition, coach), mostMovesFail(edition, coach)]) {
    for (let game = 0; game < MOST_GAMES_TRIED; game++) {
      // The prefix keeps a puzzle from showing the luck of the game with the same seed.
      const match = edition.start(nthSeed(`puzzle-${seed}`, game));
      const traps = trapsIn(match, scout, luck);
      if (traps.length === 0) continue;
      // The kind is drawn first, so that the commonest does not crowd out the others.
      const kind = pick([...new Set(traps.map((trap) => trap.kind))], luck.fraction());
      return positionAt(
        match,
        pick(
          traps.filter((trap) => trap.kind === kind),
          luck.fraction(),
        ).at,
      );
    }
  }
  return refuse("These rules gave no position that is hard enough for a puzzle.");
}
