import type { Move } from "../../../engine/edition.ts";
import { tidy } from "../../../engine/typed-input.ts";
import { printable } from "../../../engine/wording.ts";
import type { Model } from "../model.ts";
import { shown } from "../plain-data.ts";

const LONGEST_MOVE = 100;

/** Gives each different move a number, and sees that a player could type it and tell it from the others. */
export class MoveNames {
  readonly moves: Move[] = [];
  private readonly numbers = new Map<Move, number>();
  /** Moves that are typed alike, such as 1 and "1", share a record of the list that last held one of them. */
  private readonly typedAlike = new Map<string, { list: number }>();
  private readonly lastListed: { list: number }[] = [];
  private lists = 0;

  /** The numbers of the moves that `model` has just given. */
  numbered(moves: readonly Move[], model: Model): number[] {
    this.lists++;
    return moves.map((move) => {
      const number = this.numbers.get(move) ?? this.add(move, model);
      const last = this.lastListed[number]!;
      if (last.list === this.lists) {
        const alike = moves.filter((other) => tidy(String(other)) === tidy(String(move)));
        throw model.mistake(`gave two moves with one name: ${alike.slice(0, 2).map(shown).join(" and ")}.`);
      }
      last.list = this.lists;
      return number;
    });
  }

  private add(move: Move, model: Model): number {
    const text = String(move);
    const typed = tidy(text);
    if (typed === "" || text.length > LONGEST_MOVE || printable(text) !== text)
      throw model.mistake(
        `gave the move ${shown(move)}. A move must be one line of 1 to ${LONGEST_MOVE} characters.`,
      );
    if (typed.startsWith("#"))
      throw model.mistake(
        `gave the move ${shown(move)}. A move cannot begin with "#", which makes a line of input a comment.`,
      );
    const last = this.typedAlike.get(typed) ?? { list: 0 };
    this.typedAlike.set(typed, last);
    this.lastListed.push(last);
    this.numbers.set(move, this.moves.length);
    return this.moves.push(move) - 1;
  }
}
