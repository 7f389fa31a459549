import "./table.css";
import "./line-board.css";
import "./long-line.css";
import "./map-board.css";
import type { TargetedSubmitEvent, VNode } from "preact";
import { useState } from "preact/hooks";
import { line, sentences } from "../../../engine/passage.ts";
import { isRefusal, refuse } from "../../../engine/refusal.ts";
import { Commit, typedNumber } from "../../../web/parts/commit.tsx";
import type { Confirmation, Play, Screen, TableProps } from "../../../web/parts/screen.ts";
import { Stage, upTo } from "../../../web/parts/stage.tsx";
import { type Board, guessAt, type HurkleEvent, type HurkleView, spellSquare } from "../board.ts";
import type { HurkleEdition } from "../hurkle.ts";
import { contains, rangeAfter } from "../range.ts";
import { guessesLeft } from "../voice.ts";
import { LineBoard, MapBoard } from "./boards.tsx";

function GuessForm({ board, turn, play }: { board: Board; turn: number; play: Play }): VNode {
  // What was typed for an earlier guess is spent. A refused one stays, to be mended.
  const [draft, setDraft] = useState({ turn, typed: "" });
  const typed = draft.turn === turn ? draft.typed : "";
  function submit(event: TargetedSubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const guess = typedNumber(typed);
    play(isRefusal(guess) ? refuse(`${guess.refusal} ${board.answers}`) : guess);
  }
  return (
    <form class="card stack" onSubmit={submit}>
      <Commit>
        <h2>
          <label for="guess">{board.question}</label>
        </h2>
        <div class="answer">
          <input
            id="guess"
            aria-describedby="guess-help"
            inputMode={board.height === 1 ? "numeric" : "text"}
            autocomplete="off"
            data-focus
            value={typed}
            onInput={(event) => setDraft({ turn, typed: event.currentTarget.value })}
          />
          <button type="submit" class="primary">
            Guess
          </button>
        </div>
      </Commit>
      <p id="guess-help" class="quiet">
        {board.answers} Or pick a bush.
      </p>
    </form>
  );
}

/** A guess that cannot be right is most often a slip of the finger. */
function questionAbout(board: Board, view: HurkleView, typed: string): Confirmation | undefined {
  const square = board.read(typed);
  if (isRefusal(square) || guessAt(view, square) || contains(rangeAfter(board, view.guesses), square)) return;
  const name = spellSquare(board, square);
  return {
    warning: `The hints so far rule out ${name}, so the Hurkle cannot be there.`,
    yes: `guess ${name}`,
  };
}

function Table({ match, steps, play: playAnyway, children }: TableProps<HurkleView, HurkleEvent>): VNode {
  const { board, voice } = match.edition as HurkleEdition;
  const { view } = match;
  const play: Play | null =
    playAnyway &&
    ((guess) => playAnyway(guess, typeof guess === "string" ? questionAbout(board, view, guess) : undefined));
  const Ground = board.height === 1 ? LineBoard : MapBoard;
  const last = steps.at(-1);
  const [told] = last ? sentences(voice.narrate(last.events, view)) : [];
  return (
    <Stage
      scene={
        <>
          <Ground board={board} view={view} play={play} />
          <div class="trail" data-result>
            <p>{told?.text ?? "Where is the Hurkle?"}</p>
            {!match.outcome && (
              <p class="guesses">
                {upTo(board.guesses).map((guess) => (
                  <i key={guess} class={guess < view.guessesLeft ? "unspent" : undefined} />
                ))}
                {guessesLeft(view)}
              </p>
            )}
          </div>
        </>
      }
      panel={
        <>
          {play && <GuessForm board={board} turn={steps.length} play={play} />}
          {children}
        </>
      }
    />
  );
}

export const SCREEN: Screen<HurkleView, HurkleEvent> = {
  Table,
  news: ({ after }, { outcome }) => (outcome ? [] : [line(guessesLeft(after))]),
};
