// Solves a game exactly, in one depth-first search with a stack of its own. As in Tarjan's algorithm, a position
// stays open until all that can lead back to it is known. Only open positions keep their moves and outcomes, so a
// game without loops needs little more memory than its values.
import { grouped } from "../../../engine/wording.ts";
import type { ChanceOutcome } from "../definition.ts";
import { GameError, type Model } from "../model.ts";
import { shown } from "../plain-data.ts";
import type { Work } from "./chain.ts";
import { grown } from "./grown.ts";
import { bestPlayIn, type Flaw, type Loop, randomPlayIn, stalls, worthOf } from "./loop.ts";
import { MoveNames } from "./move-names.ts";
import { NotAPosition, Positions } from "./positions.ts";
import { blameChange, differentAnswers } from "./purity.ts";
import { Solution, ties } from "./solution.ts";

export const MOST_POSITIONS = 2_500_000;
// These keep the memory bounded where positions are few but large, or have very many outcomes.
const MOST_BYTES = 256 * 2 ** 20;
const MOST_OPEN_OUTCOMES = 32 * 2 ** 20;
const MOST_NAMES = 500_000;

/** Until so many outcomes are seen, each position is asked twice, to compare the answers. Then one in `SAMPLE` is. */
const ASKED_TWICE = 250_000;
const SAMPLE = 17;

const UNSEEN = 0;
const SOLVED = -1;

export class Solver {
  readonly positions = new Positions();
  private readonly model: Model;
  private readonly mostPositions: number;
  private readonly names = new MoveNames();
  private readonly sometimesBest = new Set<number>();

  // For each position.
  /** UNSEEN, SOLVED, or its place among the open ones plus 1. */
  private status = new Int32Array(1024);
  private values = new Float64Array(1024);
  private randomValues = new Float64Array(1024);
  private bestMoves = new Int32Array(1024);

  // For each open position, in the order of opening.
  private opened = 0;
  private open = new Int32Array(1024);
  private firstMoves = new Int32Array(1024);
  /** The open position from which the search came. */
  private parents = new Int32Array(1024);
  /** The earliest open position that it is known to lead back to. */
  private earliest = new Int32Array(1024);
  private nextEdges = new Int32Array(1024);

  // For each move of an open position, and for each outcome of those.
  private moveNumbers = new Int32Array(1024);
  private points = new Float64Array(1024);
  private firstEdges = new Int32Array(1024);
  private targets = new Int32Array(1024);
  private chances = new Float64Array(1024);

  private outcomesSeen = 0;

  constructor(model: Model, mostPositions: number = MOST_POSITIONS) {
    this.model = model;
    this.mostPositions = mostPositions;
  }

  /** Throws a `GameError` for a game that is faulty, too large, or has no best play. */
  *solve(): Work<Solution> {
    const openings = this.model
      .openings()
      .filter(({ chance }) => chance > 0)
      .map(({ chance, state, points = 0 }) => ({ chance, points, number: this.numberOf(state) }));
    this.makeRoom();
    for (const { number } of openings) if (this.status[number] === UNSEEN) yield* this.search(number);
    const mean = (values: Float64Array): number =>
      openings.reduce((sum, { chance, points, number }) => sum + chance * (points + values[number]!), 0) /
      openings.reduce((sum, { chance }) => sum + chance, 0);
    const { positions, names } = this;
    const random = mean(this.randomValues);
    const best = new Set([...this.sometimesBest].map((number) => String(names.moves[number])));
    return new Solution(positions, this.values, this.bestMoves, {
      expected: mean(this.values),
      random: Number.isFinite(random) ? random : null,
      moves: names.moves,
      neverBest: names.moves.filter((move) => !best.has(String(move))),
    });
  }

  private *search(root: number): Work<void> {
    for (let at = this.expand(root, -1); at >= 0; ) {
      yield;
      const target = this.nextUnseen(at);
      if (target >= 0) {
        at = this.expand(target, at);
        continue;
      }
      const parent = this.parents[at]!;
      if (this.earliest[at]! < at)
        this.earliest[parent] = Math.min(this.earliest[parent]!, this.earliest[at]!);
      else if (this.earliest[at]! > at) this.solveOne(at);
      else yield* this.solveLoop(at);
      at = parent;
    }
  }

  /** The next unseen position that an open one leads to, or -1. */
  private nextUnseen(at: number): number {
    const { status, targets, earliest } = this;
    const end = this.firstEdges[this.firstMoves[at + 1]!]!;
    for (let edge = this.nextEdges[at]!; edge < end; edge++) {
      const known = status[targets[edge]!]!;
      if (known === UNSEEN) {
        this.nextEdges[at] = edge + 1;
        return targets[edge]!;
      }
      if (known !== SOLVED && known - 1 < earliest[at]!) earliest[at] = known - 1;
    }
    return -1;
  }

  private numberOf(state: object): number {
    try {
      return this.positions.add(state);
    } catch (error) {
      throw error instanceof NotAPosition
        ? this.model.mistake(`gave a position that ${error.message}.`)
        : error;
    }
  }

  /** Opens a position, asks the game all about it, and gives its place. */
  private expand(number: number, parent: number): number {
    const at = this.opened++;
    if (at + 2 > this.open.length) {
      this.open = grown(this.open, at + 2);
      this.firstMoves = grown(this.firstMoves, at + 2);
      this.parents = grown(this.parents, at + 2);
      this.earliest = grown(this.earliest, at + 2);
      this.nextEdges = grown(this.nextEdges, at + 2);
    }
    this.status[number] = at + 1;
    this.open[at] = number;
    this.parents[at] = parent;
    this.earliest[at] = at + 1;
    this.nextEdges[at] = this.firstEdges[this.firstMoves[at]!]!;
    const state = this.positions.at(number);
    try {
      this.ask(at, state);
      if (this.outcomesSeen < ASKED_TWICE || number % SAMPLE === 0) this.askAgain(at, state);
      if (this.positions.find(state) !== number) throw differentAnswers(this.model);
    } catch (error) {
      // A position that was changed in place may be the cause of any other mistake.
      blameChange(this.model, this.positions.at(number));
      throw error;
    }
    this.checkSize(state, this.firstEdges[this.firstMoves[at + 1]!]!);
    this.makeRoom();
    return at;
  }

  private ask(at: number, state: object): void {
    const { model } = this;
    const moves = model.moves(state);
    const numbers = this.names.numbered(moves, model);
    const first = this.firstMoves[at]!;
    const end = first + moves.length;
    this.firstMoves[at + 1] = end;
    if (end + 1 > this.points.length) {
      this.moveNumbers = grown(this.moveNumbers, end + 1);
      this.points = grown(this.points, end + 1);
      this.firstEdges = grown(this.firstEdges, end + 1);
    }
    if (moves.length === 0) this.values[this.open[at]!] = model.score(state);
    for (let move = first; move < end; move++) {
      this.moveNumbers[move] = numbers[move - first]!;
      this.addOutcomes(move, model.outcomes(state, this.names.moves[numbers[move - first]!]!));
    }
  }

  private addOutcomes(move: number, outcomes: readonly ChanceOutcome[]): void {
    let edge = this.firstEdges[move]!;
    if (edge + outcomes.length > this.targets.length) {
      this.targets = grown(this.targets, edge + outcomes.length);
      this.chances = grown(this.chances, edge + outcomes.length);
    }
    this.outcomesSeen += outcomes.length;
    let mean = 0;
    for (const { chance, state, points = 0 } of outcomes) {
      if (chance === 0) continue;
      mean += chance * points;
      this.targets[edge] = this.numberOf(state);
      this.chances[edge++] = chance;
    }
    this.points[move] = mean;
    this.firstEdges[move + 1] = edge;
  }

  private askAgain(at: number, state: object): void {
    const { model } = this;
    const first = this.firstMoves[at]!;
    const moves = model.moves(state);
    const same = moves.every((move, index) => move === this.names.moves[this.moveNumbers[first + index]!]);
    if (!same || first + moves.length !== this.firstMoves[at + 1]) throw differentAnswers(model);
    if (moves.length === 0 && model.score(state) !== this.values[this.open[at]!])
      throw differentAnswers(model);
    for (const [index, move] of moves.entries()) {
      let edge = this.firstEdges[first + index]!;
      let mean = 0;
      for (const { chance, state: next, points = 0 } of model.outcomes(state, move)) {
        if (chance === 0) continue;
        mean += chance * points;
        if (chance !== this.chances[edge] || this.numberOf(next) !== this.targets[edge++])
          throw differentAnswers(model);
      }
      if (mean !== this.points[first + index] || edge !== this.firstEdges[first + index + 1])
        throw differentAnswers(model);
    }
    model.describe(state);
  }

  private checkSize(state: object, edges: number): void {
    const { positions } = this;
    const excess =
      positions.count > this.mostPositions
        ? `has more than ${grouped(this.mostPositions)} positions`
        : positions.size > MOST_BYTES
          ? `has positions that take more than ${MOST_BYTES / 2 ** 20} MB in all`
          : edges > MOST_OPEN_OUTCOMES
            ? `has more than ${grouped(MOST_OPEN_OUTCOMES)} outcomes in one loop or line of play`
            : positions.fields.length + this.names.moves.length > MOST_NAMES
              ? `has more than ${grouped(MOST_NAMES)} names for its moves and fields`
              : null;
    if (excess)
      throw new GameError(
        `The game ${excess}, which is the limit. The search had come to ${shown(state)}. If a figure there can grow for ever, give it a limit. A running score is better kept out of the position, as "points".`,
      );
  }

  private makeRoom(): void {
    const { count } = this.positions;
    if (count <= this.status.length) return;
    this.status = grown(this.status, count);
    this.values = grown(this.values, count);
    this.randomValues = grown(this.randomValues, count);
    this.bestMoves = grown(this.bestMoves, count);
  }

  private worth(move: number, values: Float64Array): number {
    const { targets, chances } = this;
    let worth = this.points[move]!;
    let total = 0;
    for (let edge = this.firstEdges[move]!; edge < this.firstEdges[move + 1]!; edge++) {
      worth += chances[edge]! * values[targets[edge]!]!;
      total += chances[edge]!;
    }
    return worth / total;
  }

  /** For the latest open position, when all that it leads to is solved. */
  private solveOne(at: number): void {
    const number = this.open[at]!;
    const first = this.firstMoves[at]!;
    const end = this.firstMoves[at + 1]!;
    // The score, where the game is over.
    let value = first === end ? this.values[number]! : -Infinity;
    let random = first === end ? value : 0;
    let best = -1;
    for (let move = first; move < end; move++) {
      random += this.worth(move, this.randomValues) / (end - first);
      const worth = this.worth(move, this.values);
      // Its points are no longer needed.
      this.points[move] = worth;
      if (best < 0 || (worth > value && !ties(worth, value))) best = this.moveNumbers[move]!;
      value = Math.max(value, worth);
    }
    for (let move = first; move < end; move++)
      if (ties(this.points[move]!, value)) this.sometimesBest.add(this.moveNumbers[move]!);
    this.close(number, value, random, best);
    this.opened = at;
  }

  private close(number: number, value: number, random: number, best: number): void {
    this.status[number] = SOLVED;
    this.values[number] = value;
    this.randomValues[number] = random;
    this.bestMoves[number] = best;
  }

  /** The open positions from `at` on, numbered from 0, with `values` for all that lies outside them. */
  private loopFrom(at: number, values: Float64Array): Loop {
    const first = this.firstMoves[at]!;
    const count = this.firstMoves[this.opened]! - first;
    const edges = this.firstEdges[first + count]! - this.firstEdges[first]!;
    const starts = new Int32Array(count + 1);
    const targets = new Int32Array(edges);
    const chances = new Float64Array(edges);
    const exits = new Float64Array(count);
    const rewards = this.points.slice(first, first + count);
    let inside = 0;
    for (let move = 0; move < count; move++) {
      for (let edge = this.firstEdges[first + move]!; edge < this.firstEdges[first + move + 1]!; edge++) {
        const target = this.targets[edge]!;
        const chance = this.chances[edge]!;
        if (this.status[target] === SOLVED) {
          exits[move]! += chance;
          rewards[move]! += chance * values[target]!;
        } else {
          targets[inside] = this.status[target]! - 1 - at;
          chances[inside++] = chance;
        }
      }
      starts[move + 1] = inside;
    }
    const firstMoves = this.firstMoves.slice(at, this.opened + 1).map((move) => move - first);
    return { firstMoves, moves: { starts, targets, chances, exits, rewards } };
  }

  private *solveLoop(at: number): Work<void> {
    const loop = this.loopFrom(at, this.values);
    const play = yield* bestPlayIn(loop);
    if ("flaw" in play) throw this.refusal(at, play);
    const random = yield* randomPlayIn(this.loopFrom(at, this.randomValues));
    const { values, policy } = play;
    const numbers = this.moveNumbers.subarray(this.firstMoves[at]);
    for (const [position, value] of values.entries()) {
      this.close(
        this.open[at + position]!,
        value,
        random?.[position] ?? Number.NaN,
        numbers[policy[position]!]!,
      );
      for (let move = loop.firstMoves[position]!; move < loop.firstMoves[position + 1]!; move++) {
        if (this.sometimesBest.has(numbers[move]!)) continue;
        const tied = (): boolean =>
          ties(worthOf(loop, values, position, move), value) && !stalls(loop, policy, position, move);
        if (move === policy[position] || tied()) this.sometimesBest.add(numbers[move]!);
      }
    }
    this.opened = at;
  }

  private refusal(at: number, { flaw, position, move }: Flaw): GameError {
    const state = shown(this.positions.at(this.open[at + position]!));
    const name = shown(this.names.moves[this.moveNumbers[this.firstMoves[at]! + move]!]);
    const messages = {
      endless: `The game cannot end from the position ${state}: whatever is played, it never reaches a position without moves.`,
      unbounded: `The score can grow for ever, so there is no best play. From the position ${state}, the move ${name} begins a loop that gains points and need never end.`,
      tangled: `The game cannot be solved exactly. ${grouped(this.opened - at)} positions, such as ${state}, lead back to each other and are left too seldom. A limit on the number of turns would mend that.`,
    };
    return new GameError(messages[flaw]);
  }
}
