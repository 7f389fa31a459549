import { answerIn } from "../../engine/commands.ts";
import type { Edition, Move, Prompt } from "../../engine/edition.ts";
import { Match } from "../../engine/match.ts";
import { GAP, line } from "../../engine/passage.ts";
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
  spell,
} from "./board.ts";
import { guessesLeft, huntSoFar } from "./voice.ts";

export interface HurkleEdition extends Edition<HurkleView, HurkleEvent> {
  readonly board: Board;
}

/** A hunt for the Hurkle, on whichever board the edition brings. */
export class Hurkle extends Match<HurkleView, HurkleEvent> {
  private readonly board: Board;
  private readonly tried: Square[] = [];
  /** Private at run time too, so that printing a match does not give the game away. */
  readonly #hidingPlace: Square;

  constructor(edition: HurkleEdition, seed: string) {
    super(edition, seed);
    const { width, height } = edition.board;
    const square = luckOf(seed).between(0, width * height - 1);
    this.board = edition.board;
    this.#hidingPlace = { x: square % width, y: Math.floor(square / width) };
  }

  get view(): HurkleView {
    return {
      guessesLeft: this.board.guesses - this.tried.length,
      guesses: this.tried.map((square) => this.judge(square)),
      hidingPlace: this.over ? this.board.place(this.#hidingPlace) : null,
    };
  }

  get prompt(): Prompt | null {
    return this.over ? null : this.board.prompt();
  }

  protected attempt(move: Move): HurkleEvent[] | Refusal {
    const guess = typeof move === "number" ? move : answerIn(move, "guess", this.edition.commands);
    const square = isRefusal(guess) ? guess : this.board.read(guess);
    if (isRefusal(square)) return square;
    const { at, hint } = this.judge(square);
    if (this.tried.some((earlier) => sameSquare(earlier, square))) {
      return refuse(`You have already tried ${spell(at)}. Pick another place.`);
    }
    this.tried.push(square);
    this.record(spell(at));
    if (hint === "found") this.end({ verdict: "found", score: 1 });
    else if (this.tried.length === this.board.guesses) this.end({ verdict: "escaped", score: 0 });
    return [{ type: "guessed", at, hint }];
  }

  protected async converse(): Promise<void> {
    const { board, port } = this;
    const { voice } = this.edition;
    if (this.tried.length === 0) port.say([...board.primer.map((text) => line(text)), GAP]);
    port.say(huntSoFar(board, this.view));
    while (!this.outcome) {
      const question = { notes: [line(guessesLeft(this.view), "quiet")], text: board.question };
      await this.submit(await this.ask(question, (typed) => typed));
    }
    port.say([GAP, ...voice.verdict(this.view, this.outcome)]);
  }

  private judge(square: Square): Guess {
    return { at: this.board.place(square), hint: hintFor(this.board, square, this.#hidingPlace) };
  }
}
