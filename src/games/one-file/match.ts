import type { Edition, Move, Prompt } from "../../engine/edition.ts";
import { Match } from "../../engine/match.ts";
import { readNumber } from "../../engine/numbers.ts";
import { movesInWords } from "../../engine/plain.ts";
import type { Random } from "../../engine/random.ts";
import { type Refusal, refuse } from "../../engine/refusal.ts";
import { luckOf } from "../../engine/seeds.ts";
import { didYouMean, tidy } from "../../engine/typed-input.ts";
import { listed, quoted } from "../../engine/wording.ts";
import type { ChanceOutcome } from "./definition.ts";
import type { Model } from "./model.ts";
import { changedFields, copyOf, isSame } from "./plain-data.ts";

/** What came of a move in a game of one's own. */
export interface Moved {
  type: "moved";
  move: string;
  /** The chance that it would come out so. */
  chance: number;
  points: number;
  /** The fields of the position that changed. */
  changed: string[];
  /** The author's words for the outcome. */
  text?: string;
}

export type OneFileEdition = Edition<object, Moved, Move>;

function drawFrom(outcomes: readonly ChanceOutcome[], luck: Random): ChanceOutcome {
  let left = luck.fraction();
  for (const outcome of outcomes) {
    left -= outcome.chance;
    if (left < 0) return outcome;
  }
  // The chances may add up to a hair under 1.
  return outcomes.findLast(({ chance }) => chance > 0) as ChanceOutcome;
}

/** The moves that a line names in full or, failing that, begins. "1" does not begin "10", nor "1 2". */
function movesMeant(typed: string, moves: readonly Move[]): Move[] {
  const line = tidy(typed);
  if (line === "") return [];
  const named = moves.filter((move) => tidy(String(move)) === line);
  if (named.length > 0) return named;
  const whole = readNumber(line);
  return moves.filter((move) => {
    if (typeof move === "number") return move === (Number.isInteger(move) ? whole : Number(line));
    return !/[\d-]$/.test(line) && tidy(move).startsWith(line);
  });
}

export class OneFileMatch extends Match<object, Moved, Move> {
  private readonly model: Model;
  /** Private at run time too, so that printing a match does not show the luck to come. */
  readonly #luck: Random;
  private state: object = {};
  private points = 0;
  private legal: readonly Move[] = [];

  constructor(edition: OneFileEdition, seed: string, model: Model) {
    super(edition, seed);
    this.model = model;
    this.#luck = luckOf(seed);
    this.enter(drawFrom(model.openings(), this.#luck));
  }

  get view(): object {
    return copyOf(this.state);
  }

  get prompt(): Prompt | null {
    return this.over ? null : { id: "move", points: this.points };
  }

  override standAt(state: object, { points = 0 }: Prompt): void {
    this.points = 0;
    // The opening that this match drew may have ended it at once.
    this.end(null);
    this.enter({ chance: 1, state, points });
  }

  legalActions(): Move[] {
    return [...this.legal];
  }

  protected parse(move: Move): Move | Refusal {
    if (this.legal.includes(move)) return move;
    const typed = String(move);
    const [meant, ...rivals] = movesMeant(typed, this.legal);
    if (meant !== undefined && rivals.length === 0) return meant;
    if (meant !== undefined)
      return refuse(
        `${quoted(typed)} could mean ${listed([meant, ...rivals].map(String), "or")}. Type a little more of it.`,
      );
    const names = this.legal.map(String);
    const slip = /\d/.test(typed)
      ? ""
      : didYouMean(
          typed,
          names.map((name) => ({ name })),
        );
    return refuse(`${quoted(typed)} is not a move here.${slip} Choose ${movesInWords(names)}.`);
  }

  protected carryOut(move: Move): Moved[] {
    const outcomes = this.model.outcomes(this.state, move);
    const drawn = drawFrom(outcomes, this.#luck);
    const { state, points = 0, text } = drawn;
    // One result may be listed several times.
    const chance = outcomes
      .filter((other) => other.text === text && (other.points ?? 0) === points && isSame(other.state, state))
      .reduce((sum, other) => sum + other.chance, 0);
    const changed = changedFields(this.state, state);
    this.enter(drawn);
    return [{ type: "moved", move: String(move), chance, points, changed, ...(text && { text }) }];
  }

  private enter({ state, points = 0 }: ChanceOutcome): void {
    this.state = copyOf(state);
    this.points += points;
    this.legal = [...this.model.moves(this.state)];
    if (this.legal.length === 0)
      this.end({ verdict: "finished", score: this.points + this.model.score(this.state) });
  }
}
