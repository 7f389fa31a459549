import { answerIn } from "../../engine/commands.ts";
import type { Edition, Move, Prompt } from "../../engine/edition.ts";
import { Match } from "../../engine/match.ts";
import { pick } from "../../engine/random.ts";
import { isRefusal, type Refusal, refuse } from "../../engine/refusal.ts";
import { luckOf } from "../../engine/seeds.ts";
import {
  type Board,
  type Guess,
  type HurkleEvent,
  type HurkleView,
  hintFor,
  type Square,
  sameSquare,
  squareOf,
  untried,
} from "./board.ts";

export interface HurkleEdition extends Edition<HurkleView, HurkleEvent, Square> {
  readonly board: Board;
}

/** A hunt for the Hurkle, on whichever board the edition brings. */
export class Hurkle extends Match<HurkleView, HurkleEvent, Square> {
  readonly board: Board;
  /** Private at run time too, so that printing a match does not give the game away. */
  #hidingPlace: Square;

  constructor(edition: HurkleEdition, seed: string) {
    super(edition, seed);
    const { width, height } = edition.board;
    const square = luckOf(seed).between(0, width * height - 1);
    this.board = edition.board;
    this.#hidingPlace = { x: square % width, y: Math.floor(square / width) };
  }

  get view(): HurkleView {
    return {
      guessesLeft: this.board.guesses - this.actions.length,
      guesses: this.actions.map((square) => this.judge(square)),
      hidingPlace: this.over ? this.board.place(this.#hidingPlace) : null,
    };
  }

  get prompt(): Prompt | null {
    return this.over ? null : this.board.prompt();
  }

  override standAt(view: HurkleView): void {
    const { board } = this;
    const possible = untried(board, view).filter((square) =>
      view.guesses.every(({ at, hint }) => hintFor(board, squareOf(at), square) === hint),
    );
    this.#hidingPlace = pick(possible, luckOf(this.seed).fraction());
    this.actions.push(...view.guesses.map(({ at }) => squareOf(at)));
  }

  legalActions(): Square[] {
    return untried(this.board, this.view);
  }

  protected parse(move: Move): Square | Refusal {
    const guess = typeof move === "number" ? move : answerIn(move, "guess", this.edition.commands);
    const square = isRefusal(guess) ? guess : this.board.read(guess);
    if (isRefusal(square) || !this.actions.some((earlier) => sameSquare(earlier, square))) return square;
    return refuse(`You have already tried ${this.edition.spell(square)}. Pick another place.`);
  }

  protected carryOut(square: Square): HurkleEvent[] {
    const { at, hint } = this.judge(square);
    if (hint === "found") this.end({ verdict: "found", score: 1 });
    else if (this.actions.length + 1 === this.board.guesses) this.end({ verdict: "escaped", score: 0 });
    return [{ type: "guessed", at, hint }];
  }

  private judge(square: Square): Guess {
    return { at: this.board.place(square), hint: hintFor(this.board, square, this.#hidingPlace) };
  }
}
