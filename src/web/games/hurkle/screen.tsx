import "./hurkle.css";
import "./line-board.css";
import "./map-board.css";
import type { TargetedSubmitEvent, VNode } from "preact";
import { useState } from "preact/hooks";
import { line, sentences } from "../../../engine/passage.ts";
import type { Board, HurkleEvent, HurkleView } from "../../../games/hurkle/board.ts";
import type { HurkleEdition } from "../../../games/hurkle/hurkle.ts";
import { guessesLeft } from "../../../games/hurkle/voice.ts";
import { Stage, upTo } from "../../parts/stage.tsx";
import type { Play, Screen, TableProps } from "../screen.ts";
import { LineBoard, MapBoard } from "./boards.tsx";
import { Cover } from "./meadow.tsx";

function GuessForm({ board, turn, play }: { board: Board; turn: number; play: Play }): VNode {
  // What was typed for an earlier guess is spent. A refused one stays, to be mended.
  const [draft, setDraft] = useState({ turn, typed: "" });
  const typed = draft.turn === turn ? draft.typed : "";
  function submit(event: TargetedSubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    play(typed);
  }
  return (
    <form class="card stack" onSubmit={submit}>
      <h2>
        <label for="guess">{board.question}</label>
      </h2>
      <div class="answer">
        <input
          id="guess"
          aria-describedby="guess-help"
          inputMode={board.height === 1 ? "numeric" : "text"}
          autocomplete="off"
          required
          data-focus
          value={typed}
          onInput={(event) => setDraft({ turn, typed: event.currentTarget.value })}
        />
        <button type="submit" class="primary">
          Guess
        </button>
      </div>
      <p id="guess-help" class="quiet">
        {board.answers} Or pick a bush.
      </p>
    </form>
  );
}

function Table({ match, steps, play, children }: TableProps<HurkleView, HurkleEvent>): VNode {
  const { board, voice } = match.edition as HurkleEdition;
  const { view } = match;
  const Ground = board.height === 1 ? LineBoard : MapBoard;
  const last = steps.at(-1);
  const [told] = last ? sentences(voice.narrate(last.events, view)) : [];
  return (
    <Stage
      scene={
        <>
          <Ground board={board} view={view} play={play} />
          <div class="trail">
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

export const HURKLE_SCREEN: Screen<HurkleView, HurkleEvent> = {
  Cover,
  Table,
  news: ({ after }, { outcome }) => (outcome ? [] : [line(guessesLeft(after))]),
};
