// One position on the game's own screen. The first gesture is the answer, and the coach grades it.
import "../styles/puzzle.css";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { ruleInWords } from "../../coach/cards.ts";
import { rulingOf } from "../../engine/card.ts";
import type { Match } from "../../engine/match.ts";
import { isRefusal, type Refusal } from "../../engine/refusal.ts";
import { rewind, type Step } from "../../engine/replay.ts";
import { Session } from "../../engine/session.ts";
import { listed } from "../../engine/wording.ts";
import { askCoach } from "../coach/ask.ts";
import { usePlay } from "../pages/use-play.tsx";
import { announce } from "../shell/messages.tsx";
import { screenOf } from "../shell/screens.ts";
import { bringIntoView, Refused } from "./commit.tsx";
import { useAnswer, Waiting } from "./waiting.tsx";

interface PuzzleProps {
  readonly position: Match;
  /** What to do, unless that is to find the best move. */
  readonly task?: string;
  /** It is set on one rule of the card. */
  readonly byRule?: boolean;
  /** Hears of the first try alone, since any later one has seen the answer. */
  onGraded?(solved: boolean): void;
  /** Where to go once it is over. `answered` is the game after the try, or null if the player gave up. */
  next(answered: Match | null): ComponentChildren;
}

interface Verdict {
  readonly solved: boolean;
  readonly sentences: readonly string[];
}

/** With no moves, the player has given up. */
async function verdictOn(
  position: Match,
  moves: readonly string[],
  byRule: boolean,
): Promise<Verdict | Refusal> {
  if (moves.length > 0) {
    const graded = await askCoach("grade", position, moves, byRule);
    return isRefusal(graded) ? graded : { solved: graded.grade.solved, sentences: graded.sentences };
  }
  const { edition, view, prompt } = position;
  const card = byRule ? await edition.loadCard?.() : undefined;
  const ruling = card && prompt && rulingOf(card.rules, view, prompt);
  if (ruling)
    return { solved: false, sentences: [ruleInWords(edition, { view, prompt }, ruling), ruling.rule.reason] };
  const withHints = rewind(position, position.actions.length);
  withHints.marks.unaided = false;
  const hint = await askCoach("hint", withHints);
  return isRefusal(hint) ? hint : { solved: false, sentences: hint.sentences };
}

interface GradedProps extends Pick<PuzzleProps, "position" | "byRule" | "onGraded"> {
  readonly answer: readonly Step[];
  tryAgain(): void;
  readonly children: ComponentChildren;
}

function Graded({ position, byRule = false, answer, onGraded, tryAgain, children }: GradedProps): VNode {
  const { edition } = position;
  const moves = answer.map(({ action }) => edition.spell(action));
  const [reply, askAgain] = useAnswer(() => verdictOn(position, moves, byRule));
  const verdict = isRefusal(reply) ? null : reply;
  const card = useRef<HTMLElement>(null);
  // This also keeps a screen reader from telling what chance made of the move.
  useLayoutEffect(() => announce(verdict?.sentences.join(" ") ?? "Your move is with the coach."), [verdict]);
  useEffect(() => {
    // The focus comes here and not to a button, so that one Enter too many does not skip the verdict.
    card.current?.querySelector("h2")?.focus({ preventScroll: true });
    bringIntoView(card.current);
    if (verdict) onGraded?.(verdict.solved);
  }, [reply]);
  const choices = answer
    .filter(({ action }, index) => index === answer.length - 1 || !edition.voice.prepares?.(action))
    .map(({ view, prompt, action }) => edition.voice.describeMove(view, prompt, action));
  const tone = verdict && choices.length > 0 ? (verdict.solved ? "solved" : "missed") : "";
  return (
    <section ref={card} class={`card stack graded ${tone}`}>
      <h2 tabIndex={-1}>
        {choices.length > 0 ? `You chose to ${listed([...new Set(choices)], "and")}` : "The answer"}
      </h2>
      {verdict ? (
        verdict.sentences.map((sentence) => <p key={sentence}>{sentence}</p>)
      ) : (
        <Waiting
          edition={edition}
          doing="The coach is thinking…"
          failure={isRefusal(reply) ? reply : null}
          askAgain={askAgain}
        />
      )}
      <div class="row spread">
        {children}
        <button type="button" onClick={tryAgain}>
          {choices.length > 0 ? "Try another move" : "Try a move"}
        </button>
      </div>
    </section>
  );
}

/** A fresh session at a position, of which the screen goes on showing the position, whatever is played. */
export function useTry(position: Match) {
  const at = position.actions.length;
  const session = useMemo(() => new Session(rewind(position, at)), [position]);
  const { steps, play, dialog } = usePlay(session);
  const before = useMemo(() => steps.slice(0, at), [position]);
  return { before, answer: steps.slice(at), answered: session.match, play, dialog };
}

function Try({ position, byRule, onGraded, next, tryAgain }: PuzzleProps & { tryAgain(): void }): VNode {
  const { before, answer, answered, play, dialog } = useTry(position);
  const [gaveUp, setGaveUp] = useState(false);
  const { Table } = screenOf(position.edition);
  const over = gaveUp || answer.length > 0;
  return (
    <>
      <Table match={position} steps={before} play={over ? null : play}>
        <Refused />
        {over ? (
          <Graded position={position} byRule={byRule} answer={answer} onGraded={onGraded} tryAgain={tryAgain}>
            {next(gaveUp ? null : answered)}
          </Graded>
        ) : (
          <div class="hint">
            <button type="button" onClick={() => setGaveUp(true)}>
              Show the answer
            </button>
          </div>
        )}
      </Table>
      {dialog}
    </>
  );
}

export function Puzzle({
  position,
  task = "Find the best move.",
  byRule,
  onGraded,
  next,
}: PuzzleProps): VNode {
  const [tries, setTries] = useState(0);
  const heard = useRef(false);
  function hear(solved: boolean): void {
    if (!heard.current) onGraded?.(solved);
    heard.current = true;
  }
  // The coach gets ready while the player thinks.
  useEffect(() => void askCoach("prepare", position), []);
  useLayoutEffect(() => {
    if (tries > 0) document.querySelector<HTMLElement>("[data-focus]")?.focus();
  }, [tries]);
  return (
    <>
      <p class="task">
        {position.edition.voice.moment(position.view)}. {task}
      </p>
      <Try
        key={tries}
        position={position}
        byRule={byRule}
        onGraded={hear}
        next={next}
        tryAgain={() => setTries(tries + 1)}
      />
    </>
  );
}
