import type { Move } from "../../engine/edition.ts";
import { didYouMean } from "../../engine/typed-input.ts";
import { messageOf, printable } from "../../engine/wording.ts";
import type { ChanceOutcome, GameDefinition } from "./definition.ts";
import { isObject, shown } from "./plain-data.ts";

/** Something wrong with a game, for its author to mend. `cause` is what the game's own code threw. */
export class GameError extends Error {
  override readonly name = "GameError";
}

/** Room for rounding, as in six sixths. Three times 0.333 is a mistake. */
const CHANCE_SLACK = 1e-9;
const LONGEST_NAME = 60;
const MEMBERS = ["name", "start", "moves", "outcomes", "score", "description", "describe"];

/** What an author may write for `points`, or slip into. Other members of an outcome are the author's own business. */
const LIKE_POINTS = /^(point|piont|ponit|pont|pt|score|reward|payoff|gain)s?$/i;

function checkMembers(game: unknown): asserts game is GameDefinition {
  if (!isObject(game))
    throw new GameError(
      `A game must be an object with name, start, moves and outcomes, and not ${shown(game)}.`,
    );
  const wrong = (member: string, wanted: string): GameError =>
    new GameError(
      game[member] === undefined
        ? `"${member}" is missing. It must be ${wanted}.`
        : `"${member}" must be ${wanted}, and not ${shown(game[member])}.`,
    );
  // A misspelt "score" would silently leave every game at 0.
  const absent = MEMBERS.filter((name) => !(name in game)).map((name) => ({ name }));
  for (const name of Object.keys(game).filter((key) => !MEMBERS.includes(key))) {
    const slip = typeof game[name] === "function" && didYouMean(name, absent);
    if (slip) throw new GameError(`A game has no member ${shown(name)}.${slip}`);
  }
  const { name, start, description } = game;
  if (typeof name !== "string" || name.trim() === "" || name.length > LONGEST_NAME)
    throw wrong("name", `text of 1 to ${LONGEST_NAME} characters`);
  if (typeof start !== "object" || start === null)
    throw wrong("start", "a position, such as { pot: 0 }, or a list of outcomes");
  if (description !== undefined && typeof description !== "string") throw wrong("description", "text");
  for (const member of ["moves", "outcomes", "score", "describe"]) {
    const leftOut = game[member] === undefined && (member === "score" || member === "describe");
    if (!leftOut && typeof game[member] !== "function") throw wrong(member, "a function");
  }
}

/** A game's own functions, with every answer checked. */
export class Model {
  readonly game: GameDefinition;
  /** Still true after a call that was stopped by force. */
  isCalling = false;
  // The latest call, which a mistake or a hang is blamed on.
  private member = "start";
  private state: object | undefined;
  private move: Move | undefined;

  constructor(game: unknown) {
    checkMembers(game);
    this.game = game;
  }

  /** Says what the latest call did, in words that can follow its name. */
  mistake(what: string, cause?: unknown): GameError {
    const { member, state, move } = this;
    if (!state) return new GameError(`"start" ${what}`, { cause });
    const place = `At the position ${shown(state)}${move === undefined ? "" : `, for the move ${shown(move)}`}`;
    return new GameError(`${place}, ${member}() ${what}`, { cause });
  }

  openings(): readonly ChanceOutcome[] {
    const { start } = this.game;
    this.note("start", undefined);
    return this.checked(Array.isArray(start) ? start : [{ chance: 1, state: start }]);
  }

  moves(state: object): readonly Move[] {
    const moves = this.call("moves", state);
    if (!Array.isArray(moves))
      throw this.mistake(`gave ${shown(moves)}. It must give a list of moves, or [] when the game is over.`);
    for (const move of moves) {
      if (typeof move !== "string" && !Number.isFinite(move))
        throw this.mistake(`gave the move ${shown(move)}. A move must be text or a number.`);
    }
    return moves;
  }

  outcomes(state: object, move: Move): readonly ChanceOutcome[] {
    return this.checked(this.call("outcomes", state, move));
  }

  score(state: object): number {
    const score = this.game.score ? this.call("score", state) : 0;
    if (typeof score === "number" && Number.isFinite(score)) return score;
    throw this.mistake(`gave ${shown(score)}. It must give a number.`);
  }

  /** The author's lines for a position, safe to show. Null if the game has none. */
  describe(state: object): string[] | null {
    if (!this.game.describe) return null;
    const text = this.call("describe", state);
    if (typeof text === "string") return text.trimEnd().split(/\r?\n/).map(printable);
    throw this.mistake(`gave ${shown(text)}. It must give text.`);
  }

  private note(member: string, state: object | undefined, move?: Move): void {
    this.member = member;
    this.state = state;
    this.move = move;
  }

  private call(member: "moves" | "outcomes" | "score" | "describe", state: object, move?: Move): unknown {
    this.note(member, state, move);
    this.isCalling = true;
    try {
      return move === undefined ? this.game[member as "moves"](state) : this.game.outcomes(state, move);
    } catch (error) {
      throw this.mistake(`failed: ${printable(messageOf(error))}`, error);
    } finally {
      this.isCalling = false;
    }
  }

  private checked(outcomes: unknown): readonly ChanceOutcome[] {
    if (!Array.isArray(outcomes) || outcomes.length === 0)
      throw this.mistake(`gave ${shown(outcomes)}. It must give a list, such as [{ chance: 1, state }].`);
    let total = 0;
    for (const outcome of outcomes) {
      const flaw = flawOf(outcome);
      if (flaw) throw this.mistake(`gave the outcome ${shown(outcome)}, ${flaw}.`);
      total += outcome.chance;
    }
    if (Math.abs(total - 1) <= CHANCE_SLACK) return outcomes;
    const advice = Math.abs(total - 1) < 0.011 ? " Write a chance as a fraction, such as 1 / 3." : "";
    throw this.mistake(
      `gave chances that add up to ${Number(total.toPrecision(12))}, and not to 1.${advice}`,
    );
  }
}

function flawOf(outcome: unknown): string | null {
  if (!isObject(outcome)) return "which must be an object, such as { chance: 1, state }";
  const { chance, state, points, text } = outcome;
  if (typeof chance !== "number" || !(chance >= 0))
    return `whose "chance" must be a number from 0 to 1, and not ${shown(chance)}`;
  if (chance === 0) return null;
  if (!isObject(state)) return 'whose "state" must be a position: an object, such as { pot: 0 }';
  if (points !== undefined && !Number.isFinite(points))
    return `whose "points" must be a number, and not ${shown(points)}`;
  if (points === undefined) {
    // Left unread, it would silently give the values of another game.
    for (const name in outcome) {
      if (
        name !== "chance" &&
        name !== "state" &&
        name !== "text" &&
        name !== "points" &&
        LIKE_POINTS.test(name)
      )
        return `whose ${shown(name)} would not be counted. What is added to the score is named "points"`;
    }
  }
  return text === undefined || typeof text === "string" ? null : 'whose "text" must be text';
}
