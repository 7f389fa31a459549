// A rating sets what a game's choices cost beside what the plain bot would have lost on the very same decisions.
// Chance deals some players hard decisions and others easy ones, and this takes most of that out. docs/coach.md
// has the method.
import { botsLuck, playOn } from "../engine/bots.ts";
import type { Coach } from "../engine/coach.ts";
import type { Bot, Edition, Move } from "../engine/edition.ts";
import type { Match } from "../engine/match.ts";
import { isRefusal } from "../engine/refusal.ts";
import { eachStep, takeStep } from "../engine/replay.ts";

/** The lowest rating of each grade, the best first. */
const LOWEST = { excellent: 95, good: 75, fair: 40, weak: 25, poor: 0 } as const;
export type Grade = keyof typeof LOWEST;

export interface Rated {
  /** From 0 to 100, to one decimal. Best play has 100, the plain bot 50, and twice its cost 25. */
  readonly rating: number;
  readonly grade: Grade;
}

/** A move's cost, and the expected score before it. */
export interface Weighed {
  readonly cost: number;
  readonly before: number;
}

/** Where the plain bot would have lost next to nothing, this share of what random moves lose is at stake. */
const LEAST_STAKE = 1 / 60;
/** A game that is small enough for an exact coach has a plain bot that is perfect, or none. This stands in for it. */
const STAND_IN_STAKE = 1 / 3;
const MOST_MOVES_TRIED = 40;
const MOVES_SAMPLED = 40;
/** Past these a turn only goes round in circles, and nothing new is at stake. */
const MOST_MOVES_IN_A_TURN = 30;
const GAMES_FOR_LENGTH = 15;
const MOST_MOVES_FOR_LENGTH = 2000;

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/**
 * What a bot would have lost in one turn. A mistake that the player avoids can be open to the bot at move after
 * move, and is at stake only once. So idle moves cannot add to a rating.
 */
class Stake {
  size = 0;
  /** The part that the player has lost as well. */
  private lost = 0;

  add(botsCost: number, cost: number): void {
    this.size = Math.max(this.size, this.lost + botsCost);
    this.lost += Math.min(cost, botsCost);
  }
}

/** The moves up to the next roll of the dice, or the end of a year or a day. */
interface Turn {
  readonly moment: string;
  readonly plain: Stake;
  /** Null for a turn that is left out of the sample. */
  readonly random: Stake | null;
  cost: number;
  moves: number;
}

function turnsOf({ edition, seed, actions }: Match, coach: Coach, weighed: readonly Weighed[]): Turn[] {
  const { bots, plainBot, voice } = edition;
  const again = edition.start(seed);
  const luck = botsLuck("rating");
  // Random moves lead where an approximate coach has to think afresh, and they only set a floor. A sample does.
  const every = coach.tolerance === 0 ? 1 : Math.ceil(weighed.length / MOVES_SAMPLED);
  const turns: Turn[] = [];
  let turn: Turn | undefined;
  for (const [index, { cost, before }] of weighed.entries()) {
    const { view, prompt } = again;
    if (!prompt) break;
    const moment = voice.moment(view);
    if (turn?.moment !== moment) {
      const random = turns.length % every === 0 ? new Stake() : null;
      turn = { moment, plain: new Stake(), random, cost: 0, moves: 0 };
      turns.push(turn);
    }
    const meanCost = (moves: readonly Move[]): number => {
      const legal = moves.map((move) => again.read(move)).filter((action) => !isRefusal(action));
      return (
        sum(legal.map((action) => Math.max(0, before - coach.worth(view, prompt, action)))) /
        (legal.length || 1)
      );
    };
    const moveOf = (bot: string): Move => (bots[bot] as Bot)(view, prompt, luck);
    turn.cost += cost;
    if (++turn.moves <= MOST_MOVES_IN_A_TURN) {
      if (plainBot !== "random") turn.plain.add(meanCost([moveOf(plainBot)]), cost);
      if (coach.tolerance === 0) turn.random?.add(meanCost(someOf(again.legalMoves)), cost);
      else turn.random?.add(meanCost([moveOf("random"), moveOf("random")]), cost);
    }
    const step = takeStep(again, actions[index], view);
    if (isRefusal(step) || step.events.some(({ type }) => voice.chanceEvents.includes(type)))
      turn = undefined;
  }
  return turns;
}

/** All of a few moves, or an even spread of many. */
function someOf(moves: readonly string[]): string[] {
  return moves.filter((_, at) => at % Math.ceil(moves.length / MOST_MOVES_TRIED) === 0);
}

const usualLengths = new WeakMap<Coach, number>();

/** How many years, days or the like the plain bot's game lasts, as a rule. */
function usualLength(edition: Edition, coach: Coach): number {
  const known = usualLengths.get(coach);
  if (known !== undefined) return known;
  const lengths = Array.from({ length: GAMES_FOR_LENGTH }, (_, game) => {
    const match = edition.start(`rating ${game}`);
    playOn(match, edition.bots[edition.plainBot] as Bot, MOST_MOVES_FOR_LENGTH);
    return new Set(Array.from(eachStep(match), ({ view }) => edition.voice.moment(view))).size;
  });
  const median = lengths.sort((a, b) => a - b)[GAMES_FOR_LENGTH >> 1] || 1;
  usualLengths.set(coach, median);
  return median;
}

/** The cost as a share of the stake: 0 for best play, and 1 for the plain bot's. */
function shareLost(turns: readonly Turn[], leastStake: number): number {
  const stake = sum(turns.map(({ plain }) => plain.size));
  // A turn counts by the square root of its stake, so that the one great decision of a game does not swamp the rest.
  const staked = turns.filter(({ plain }) => plain.size > 0);
  const weights = staked.map(({ plain }) => Math.sqrt(plain.size));
  const shares = staked.map(({ cost, plain }) => Math.min(1, cost / plain.size) * Math.sqrt(plain.size));
  // What a turn cost beyond its stake counts in full.
  const beyond = sum(turns.map(({ cost, plain }) => Math.max(0, cost - plain.size)));
  const lost = beyond + (stake > 0 ? (stake * sum(shares)) / sum(weights) : 0);
  return lost && lost / Math.max(stake, leastStake);
}

function gradeOf(rating: number): Grade {
  return (Object.keys(LOWEST) as Grade[]).find((grade) => rating >= LOWEST[grade]) ?? "poor";
}

/** Rates the first moves of a game, as many as are weighed. */
export function rate(match: Match, coach: Coach, weighed: readonly Weighed[]): Rated {
  const turns = turnsOf(match, coach, weighed);
  const length = new Set(turns.map(({ moment }) => moment)).size;
  // A short game had fewer chances to go wrong, so a lead over the plain bot is discounted, unless it is flawless.
  const trust = Math.min(1, length / usualLength(match.edition, coach)) ** 2;
  const sampled = turns.flatMap(({ random }) => random?.size ?? []);
  const atRandom = (sum(sampled) * turns.length) / (sampled.length || 1);
  const least = atRandom * (coach.tolerance === 0 ? STAND_IN_STAKE : LEAST_STAKE * trust);
  const share = shareLost(turns, least);
  const exact = share === 0 ? 100 : share < 1 ? 50 + 50 * (1 - share) ** (1 / trust) : 50 / share;
  const rating = Math.round(10 * exact) / 10;
  return { rating, grade: gradeOf(rating) };
}
