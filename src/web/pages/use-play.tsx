import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Match } from "../../engine/match.ts";
import type { Passage } from "../../engine/passage.ts";
import { isRefusal, orThrow, type Refusal } from "../../engine/refusal.ts";
import { rewind, type Step } from "../../engine/replay.ts";
import { type Proposal, Session } from "../../engine/session.ts";
import { bringIntoView, refused } from "../parts/commit.tsx";
import { Dialog } from "../parts/dialog.tsx";
import type { Confirmation, Play } from "../parts/screen.ts";
import { announce } from "../shell/messages.tsx";
import { screenOf } from "../shell/screens.ts";

/** Moves that the rules would accept one after another, and what must be asked before the first. */
interface Gesture {
  readonly proposals: readonly Proposal[];
  readonly question: Confirmation | undefined;
}

function weigh(session: Session, moves: readonly string[]): Gesture | Refusal {
  // A later move can be judged only where the earlier ones lead, so those are made in a rehearsal.
  const trial = moves.length > 1 ? new Session(rewind(session.match, session.steps.length)) : session;
  const proposals: Proposal[] = [];
  const warnings = new Set<string>();
  let yes = "";
  for (const move of moves) {
    const { edition, view, prompt } = trial.match;
    const proposal = trial.propose(move);
    if (isRefusal(proposal)) return proposal;
    proposals.push(proposal);
    if (proposal.warning && prompt) {
      warnings.add(proposal.warning);
      yes = edition.voice.describeMove(view, prompt, proposal.action);
    }
    if (trial !== session) trial.play(proposal);
  }
  return { proposals, question: yes ? { warning: [...warnings].join(" "), yes } : undefined };
}

function report(match: Match, steps: readonly Step[]): Passage {
  const { edition, outcome, view } = match;
  const last = steps.at(-1);
  return [
    ...steps.flatMap(({ events, after }) => edition.voice.narrate(events, after)),
    ...((last && screenOf(edition).news?.(last, match)) ?? []),
    ...(outcome ? edition.voice.verdict(view, outcome) : []),
  ];
}

/** When a move takes away the control that made it, the focus goes on to the one marked `data-focus`. */
function useKeptFocus(): void {
  const focused = document.activeElement;
  const byKeyboard = focused?.matches(":focus-visible");
  useLayoutEffect(() => {
    if (focused?.isConnected && !focused.matches(":disabled")) return;
    // After a tap, the focus in a field would bring up a phone's keyboard.
    const next = document.querySelector<HTMLElement>(byKeyboard ? "[data-focus]" : "[data-focus]:not(input)");
    next?.focus({ preventScroll: !byKeyboard });
  });
}

/** On a phone the picture and the controls fill the screen, and the page's head must make way for them. */
function useResultInSight(moves: number): void {
  useLayoutEffect(() => {
    if (moves > 0) document.querySelectorAll(".scene, [data-result]").forEach(bringIntoView);
  }, [moves]);
}

/** What a screen needs in order to play. `dialog` asks for a yes when one is wanted, and goes on the page. */
export function usePlay(session: Session): { steps: readonly Step[]; play: Play; dialog: VNode | undefined } {
  const [waiting, setWaiting] = useState<Gesture | null>(null);
  const [, redraw] = useState(0);
  const steps = useMemo(() => [...session.steps], [session, session.steps.length]);
  useLayoutEffect(
    () => () => {
      refused.set(null);
      setWaiting(null);
    },
    [session],
  );

  useKeptFocus();
  useResultInSight(steps.length);

  function make({ proposals }: Gesture): void {
    const made = proposals.map((proposal) => orThrow(session.play(proposal)));
    redraw((times) => times + 1);
    announce(report(session.match, made));
  }

  const play: Play = (moves, ownQuestion) => {
    const gesture = isRefusal(moves) ? moves : weigh(session, [moves].flat());
    refused.set(isRefusal(gesture) ? { ...gesture } : null);
    if (isRefusal(gesture)) announce(gesture.refusal);
    else if (ownQuestion !== null && (ownQuestion || gesture.question))
      setWaiting({ ...gesture, question: ownQuestion ?? gesture.question });
    else make(gesture);
  };

  const dialog = waiting?.question && (
    <Dialog
      title="Are you sure?"
      leave="Think again"
      accept={{ label: `Yes, ${waiting.question.yes}`, run: () => make(waiting) }}
      onClose={() => setWaiting(null)}
    >
      <p>{waiting.question.warning}</p>
    </Dialog>
  );
  return { steps, play, dialog };
}
