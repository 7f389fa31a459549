import type { Outcome } from "../../engine/edition.ts";
import { type Line, line, type Passage } from "../../engine/passage.ts";
import type { Scale, Voice } from "../../engine/voice.ts";
import { count } from "../../engine/wording.ts";
import {
  type Board,
  type Guess,
  type HurkleEvent,
  type HurkleView,
  type Square,
  spell,
  spellSquare,
} from "./board.ts";
import { perfectRecord, playedPerfectly } from "./odds.ts";

/** Rounding never makes a chance look impossible or certain. */
function percent(share: number): string {
  const whole = Math.round(100 * share);
  if (whole === 0 && share > 1e-9) return "under 1%";
  return whole === 100 && share < 1 - 1e-9 ? "over 99%" : `${whole}%`;
}

const SCALE: Scale = {
  step: 0.01,
  score: (score) => (score > 0 ? "found" : "escaped"),
  level: percent,
  prospect: (level) => `finds the Hurkle ${level} of the time`,
  // Luck can hand back what a weak guess gave away, so the costs of one game can add up to more than one win.
  change: (size) => {
    const wins = Math.round(100 * size);
    if (wins === 0 && size > 1e-9) return "under 1 win in 100";
    return wins < 100 ? `${count(wins, "win")} in 100` : `${wins > 100 ? "more than " : ""}a whole win`;
  },
  result: ({ verdict }) => verdict,
};

export function guessesLeft(view: HurkleView): string {
  return `${count(view.guessesLeft, "guess", "guesses")} left.`;
}

function answerTo(board: Board, { at, hint }: Guess): Line {
  return hint === "found"
    ? line("Bingo, you win!", "good")
    : line(`Not at ${spell(at)}. ${board.pointTo(hint)}`);
}

export function huntSoFar(board: Board, view: HurkleView): Passage {
  return [...view.guesses.map((guess) => answerTo(board, guess)), ...board.draw(view)];
}

function verdict(board: Board, view: HurkleView, outcome: Outcome): Passage {
  const place = view.hidingPlace === null ? "" : spell(view.hidingPlace);
  if (outcome.score > 0) {
    return [
      line(
        `You found the Hurkle at ${place}, after ${count(view.guesses.length, "guess", "guesses")}.`,
        "good",
      ),
    ];
  }
  const record = perfectRecord(board);
  const lesson = playedPerfectly(board, view.guesses)
    ? `You played perfectly: even the best guesses win only ${record}.`
    : `Perfect play wins ${record}: guess near the middle of what is left.`;
  return [line(`The Hurkle escaped. It was hiding at ${place}.`, "bad"), line(lesson)];
}

export function voiceFor(board: Board): Voice<HurkleView, HurkleEvent, Square> {
  return {
    primer: board.primer,
    answers: board.answers,
    scale: SCALE,
    chanceEvents: ["guessed"],
    narrate: (events, view) => [...events.map((guess) => answerTo(board, guess)), ...board.draw(view)],
    verdict: (view, outcome) => verdict(board, view, outcome),
    warning: () => null,
    moment: (view) => `Guess ${Math.min(view.guesses.length + 1, board.guesses)}`,
    describeMove: (_view, _prompt, move) => `guess ${spellSquare(board, move)}`,
    shareLine(view, { score }) {
      const tiles = view.guesses.map(({ hint }) => (hint === "found" ? "●" : "○")).join("");
      return `${tiles} ${score > 0 ? `found in ${view.guesses.length} of ${board.guesses}` : "escaped"}`;
    },
  };
}
