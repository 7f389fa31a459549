// Makes a puzzle of any seed: it plays a plausible game, and picks a position in which the easy answer is wrong.
import { plainBotOf } from "../engine/bots.ts";
import type { Blame, Coach } from "../engine/coach.ts";
import type { Edition, Move, Prompt } from "../engine/edition.ts";
import type { Match } from "../engine/match.ts";
import { pick, type Random } from "../engine/random.ts";
import { type Refusal, refuse } from "../engine/refusal.ts";
import { luckOf, nthSeed } from "../engine/seeds.ts";
import { judgeAnswer } from "./answer.ts";
import { positionAt } from "./puzzle-position.ts";
import { costOfChoice } from "./weigh.ts";

const MOST_GAMES_TRIED = 24;
/** Games are played until so many moves have been seen, so that the rarer traps turn up too. */
const MOVES_SCOUTED = 700;
/** The share of years or days that are played as the coach would. The plain bot plays the others. */
const WELL_PLAYED_PERCENT = 60;
const PUZZLE_STREAM = -4;
/** Only a game with few moves to choose from has them all weighed. */
const MOST_MOVES_WEIGHED = 400;

/** A cost beyond this cannot be put down to the solver's error. */
export function clearMargin({ tolerance }: Coach): number {
  return 3 * tolerance;
}

/** A position worth asking: a game after its first `at` moves. */
interface Trap {
  readonly match: Match;
  readonly at: number;
  /** The kind of decision that it turns on. */
  readonly kind: string;
  /** The question and its answer, without amounts: "sell some", "command route Vault". */
  readonly answer: string;
  readonly moment: string;
}

/** Looks at a position, and says how to play on from it and, if it is a trap, what the easy answer gets wrong. */
type Scout = (
  match: Match,
  prompt: Prompt,
  wellPlayed: boolean,
  luck: Random,
) => { move: Move; blame: Blame | null };

/** Finds the positions in which both the suggested move and the plain bot's are clearly wrong. */
function suggestionFails(edition: Edition, coach: Coach): Scout {
  const plainBot = plainBotOf(edition);
  const opening = edition.start("");
  // In a game that is all but lost, the best move only limits the damage, and teaches little.
  const leastWorthAsking = coach.best(opening.view, opening.prompt as Prompt).value / 2;
  return (match, prompt, wellPlayed, luck) => {
    const { view } = match;
    const plain = plainBot(view, prompt, () => luck.fraction());
    const advice = coach.best(view, prompt);
    const move = wellPlayed ? edition.spell(advice.action) : plain;
    // Just after a move that is still to be settled, the position would give half of the answer away.
    const unsettled =
      match.actions.length > 0 && (coach.settle?.(view, match.actions.at(-1)) ?? null) !== null;
    if (unsettled || advice.value < leastWorthAsking) return { move, blame: null };
    const tries = [...new Set([edition.suggest?.(view, prompt) ?? plain, plain])].map((easy) =>
      judgeAnswer(match, coach, easy),
    );
    const allFail = tries.every((easy) => easy && easy.cost > clearMargin(coach));
    return { move, blame: allFail ? (tries[0]?.blame ?? null) : null };
  };
}

/** For a game whose plain bot is perfect: finds the positions in which few moves are right, and some are nearly so. */
function mostMovesFail(edition: Edition, coach: Coach): Scout {
  return (match, prompt, _wellPlayed, luck) => {
    const { view } = match;
    const { action, value } = coach.best(view, prompt);
    const legal = match.legalActions();
    if (legal.length > MOST_MOVES_WEIGHED) return { move: edition.spell(action), blame: null };
    const costs = legal.map((other) => costOfChoice(coach, { view, prompt, action: other }, value));
    const right = costs.filter((cost) => cost <= coach.tolerance).length;
    const tempting = costs.some((cost) => cost > clearMargin(coach) && cost < value / 2);
    const decent = legal.filter((_, index) => (costs[index] ?? value) <= value / 2);
    const trap = match.actions.length > 0 && tempting && right <= legal.length / 3;
    return {
      move: edition.spell(pick([action, ...decent], luck.fraction())),
      blame: trap ? coach.blame({ view, prompt, action }) : null,
    };
  };
}

function trapsIn(match: Match, scout: Scout, luck: Random): Trap[] {
  const traps: Trap[] = [];
  let [moment, wellPlayed] = ["", false];
  for (let prompt = match.prompt; prompt; prompt = match.prompt) {
    const now = match.edition.voice.moment(match.view);
    if (now !== moment) [moment, wellPlayed] = [now, luck.chance(WELL_PLAYED_PERCENT)];
    const { move, blame } = scout(match, prompt, wellPlayed, luck);
    // Every game opens alike, so its first move would be the same puzzle for many seeds.
    if (blame && match.actions.length > 0) {
      const answer = `${prompt.id} ${match.edition.spell(blame.better).replace(/[1-9]\d*/g, "some")}`;
      traps.push({ match, at: match.actions.length, kind: blame.kind, answer, moment });
    }
    if (match.play(move).refusal !== null) break;
  }
  return traps;
}

/** Draws one trait after another, so that the commonest sort of trap does not crowd out the others. */
function drawTrap(traps: readonly Trap[], luck: Random): Trap {
  let left = traps;
  for (const trait of ["kind", "answer", "moment"] as const) {
    const drawn = pick([...new Set(left.map((trap) => trap[trait]))], luck.fraction());
    left = left.filter((trap) => trap[trait] === drawn);
  }
  return pick(left, luck.fraction());
}

/** The puzzle of a seed, as a game that stands at its position. */
export function puzzleFor(edition: Edition, seed: string, coach: Coach): Match | Refusal {
  const luck = luckOf(seed, PUZZLE_STREAM);
  for (const scout of [suggestionFails(edition, coach), mostMovesFail(edition, coach)]) {
    const traps: Trap[] = [];
    let moves = 0;
    for (let game = 0; game < MOST_GAMES_TRIED && (moves < MOVES_SCOUTED || traps.length === 0); game++) {
      // The prefix keeps a puzzle from showing the luck of the game with the same seed.
      const match = edition.start(nthSeed(`puzzle-${seed}`, game));
      traps.push(...trapsIn(match, scout, luck));
      moves += match.actions.length;
    }
    if (traps.length === 0) continue;
    const { match, at } = drawTrap(traps, luck);
    return positionAt(match, at);
  }
  return refuse(
    "These rules gave no puzzle: the obvious move was never clearly wrong. A longer game, or one with more to choose from, may give one.",
  );
}
