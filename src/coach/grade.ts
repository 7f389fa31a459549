// A rating sets what a game's choices cost beside what the plain bot would have lost on the very same decisions.
// Chance deals some players hard decisions and others easy ones, and this takes most of that out. docs/coach.md
// has the method.
import { botsLuck, playOn } from "../engine/bots.ts";
import type { Card } from "../engine/card.ts";
import type { Coach } from "../engine/coach.ts";
import type { Bot, Move } from "../engine/edition.ts";
import type { Match } from "../engine/match.ts";
import { isRefusal } from "../engine/refusal.ts";
import { eachStep, takeStep } from "../engine/replay.ts";
import { cardBot } from "./cards.ts";
import { asBot } from "./coaches.ts";

/** The lowest rating of each grade, the best first. */
export const LOWEST = { excellent: 95, good: 75, fair: 40, weak: 25, poor: 0 } as const;
export type Grade = keyof typeof LOWEST | "unproven";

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

interface Played {
  readonly match: Match;
  readonly coach: Coach;
  readonly card: Card | undefined;
  readonly moves: readonly Weighed[];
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

/**
 * How many years, days or the like a well played game lasts, in four games of five. An approximate coach is too slow
 * to play them, so the card does or, without one, the plain bot.
 */
function usualLength({ match: { edition }, coach, card }: Played): number {
  const known = usualLengths.get(coach);
  if (known !== undefined) return known;
  const bot = coach.tolerance === 0 ? asBot(edition, coach) : cardBot(edition, card?.rules ?? []);
  const lengths = Array.from({ length: GAMES_FOR_LENGTH }, (_, game) => {
    const match = edition.start(`rating ${game}`);
    playOn(match, bot, MOST_MOVES_FOR_LENGTH);
    return new Set(Array.from(eachStep(match), ({ view }) => edition.voice.moment(view))).size;
  });
  const length = lengths.sort((a, b) => a - b)[GAMES_FOR_LENGTH / 5] || 1;
  usualLengths.set(coach, length);
  return length;
}

/** What the turns cost, on the scale of their whole `stake`: 0 for best play, and that stake for the plain bot's. */
function lostOf(turns: readonly Turn[], stake: number): number {
  // A turn counts by the square root of its stake, so that the one great decision of a game does not swamp the rest.
  const staked = turns.filter(({ plain }) => plain.size > 0);
  const weights = staked.map(({ plain }) => Math.sqrt(plain.size));
  const shares = staked.map(({ cost, plain }) => Math.min(1, cost / plain.size) * Math.sqrt(plain.size));
  // What a turn cost beyond its stake counts in full.
  const beyond = sum(turns.map(({ cost, plain }) => Math.max(0, cost - plain.size)));
  return beyond + (stake > 0 ? (stake * sum(shares)) / sum(weights) : 0);
}

const tenths = (value: number): number => Math.round(10 * value) / 10;

/** A game that is held below "good" only by its early end was not played badly, and is not told so. */
function gradeOf(rating: number, shown: number): Grade {
  if (rating < LOWEST.good && shown >= LOWEST.good) return "unproven";
  return (Object.keys(LOWEST) as (keyof typeof LOWEST)[]).find((grade) => rating >= LOWEST[grade]) ?? "poor";
}

/** Rates the first moves of a game, as many as are weighed, as if it had ended there. */
export function rate(game: Played): Rated {
  const { match, coach, moves } = game;
  const turns = turnsOf(match, coach, moves);
  const isExact = coach.tolerance === 0;
  const stake = sum(turns.map(({ plain }) => plain.size));
  const lost = lostOf(turns, stake);
  const sampled = turns.flatMap(({ random }) => random?.size ?? []);
  const atRandom = (sum(sampled) * turns.length) / (sampled.length || 1);
  const fullStake = Math.max(stake, atRandom * (isExact ? STAND_IN_STAKE : LEAST_STAKE));
  const share = lost && lost / fullStake;
  const shown = tenths(share < 1 ? 100 - 50 * share : 50 / share);

  // The turns that were never reached count as the plain bot's. So do those in which it would have done as well:
  // an easy opening proves nothing.
  const reached = new Set(turns.map(({ moment }) => moment)).size / usualLength(game);
  const faced = isExact ? fullStake : stake;
  const lead = lost < faced ? 1 - lost / faced : 0;
  const rating = reached < 1 ? Math.min(shown, tenths(50 + 50 * lead * reached)) : shown;
  return { rating, grade: gradeOf(rating, shown) };
}
