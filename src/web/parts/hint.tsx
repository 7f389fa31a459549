import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Hint, hintText } from "../../coach/hint.ts";
import type { Match } from "../../engine/match.ts";
import { isRefusal, type Refusal } from "../../engine/refusal.ts";
import { rewind } from "../../engine/replay.ts";
import { askCoach } from "../coach/ask.ts";
import { announce } from "../shell/messages.tsx";
import { screenOf } from "../shell/screens.ts";
import { bringIntoView } from "./commit.tsx";
import { Prose } from "./prose.tsx";
import type { Play } from "./screen.ts";
import { Solving } from "./solving.tsx";
import { CardButton } from "./strategy-card.tsx";

interface HintProps {
  readonly match: Match;
  readonly play: Play;
  /** Called when advice is shown. */
  onAssisted(): void;
}

/** A hint, with all the moves of the gesture that begins with its move. */
type Advice = Hint & { readonly moves: readonly string[] };

async function adviceFor(match: Match): Promise<Advice | Refusal> {
  // The player may move on while the coach thinks.
  const position = rewind(match, match.actions.length);
  const hint = await askCoach("hint", position);
  if (isRefusal(hint)) return hint;
  const moves = await screenOf(match.edition).gestureFrom?.(position, hint.move, async () => {
    position.play(hint.move);
    const next = await askCoach("hint", position);
    return isRefusal(next) ? [] : [next.move];
  });
  return { ...hint, moves: moves ?? [hint.move] };
}

/** The coach's advice, which lasts until the next move. */
export function HintBox({ match, play, onAssisted }: HintProps): VNode {
  const turn = match.actions.length;
  const [asked, setAsked] = useState<{ turn: number; hint: Advice | Refusal | "thinking" } | null>(null);
  const hint = asked?.turn === turn ? asked.hint : null;
  const turnOnShow = useRef<number | null>(turn);
  useLayoutEffect(() => {
    turnOnShow.current = turn;
    return () => {
      turnOnShow.current = null;
    };
  }, [turn]);

  const [objection, setObjection] = useState<Refusal | null>(null);
  useEffect(() => {
    // A rules file is solved while play goes on, so that the coach is ready when it is wanted.
    if (match.edition.rulesFile)
      askCoach("prepare", match).then((answer) => setObjection(isRefusal(answer) ? answer : null));
  }, []);

  async function ask(): Promise<void> {
    if (hint === "thinking") return;
    setObjection(null);
    setAsked({ turn, hint: "thinking" });
    const answer = await adviceFor(match);
    // Advice that comes after the player has moved on is neither shown nor held against them.
    if (turnOnShow.current !== turn) return;
    if (!isRefusal(answer)) onAssisted();
    announce(isRefusal(answer) ? answer.refusal : hintText(answer));
    setAsked({ turn, hint: answer });
  }

  const advice = hint === null || hint === "thinking" || isRefusal(hint) ? null : hint;
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!hint || hint === "thinking") return;
    // The reasons are about the position's figures, so where both cannot fit it is their end that waits.
    bringIntoView(box.current);
    bringIntoView(document.querySelector(".scene .figures"));
  }, [hint]);
  const failure = isRefusal(hint) ? hint : objection;
  if (match.marks.unaided)
    return (
      <div class="hint">
        <CardButton edition={match.edition} />
        <span class="quiet">Hints and suggestions are off in this game.</span>
      </div>
    );
  return (
    <div ref={box} class={advice ? "hint card" : "hint"}>
      {advice && <Prose passage={hintText(advice).slice(0, 1)} />}
      {failure && <p class="bad">{failure.refusal}</p>}
      <button type="button" onClick={advice ? () => play(advice.moves, null) : ask}>
        {advice ? "Play that move" : hint === "thinking" ? "Thinking…" : "Ask the coach"}
      </button>
      {advice && <Prose passage={hintText(advice).slice(1)} />}
      {!advice && <CardButton edition={match.edition} />}
      {!advice && !match.marks.assisted && <span class="quiet">A hint marks the game as assisted.</span>}
      <Solving edition={match.edition} />
    </div>
  );
}
