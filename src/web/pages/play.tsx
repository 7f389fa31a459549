import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { type Edition, editionTitle } from "../../engine/edition.ts";
import { isRefusal } from "../../engine/refusal.ts";
import { type Step, stepsOf } from "../../engine/replay.ts";
import { screenOf } from "../games/screens.ts";
import { Dialog } from "../parts/dialog.tsx";
import { Ending } from "../parts/ending.tsx";
import { HintBox } from "../parts/hint.tsx";
import { Labels } from "../parts/labels.tsx";
import { Page, Trouble } from "../parts/page.tsx";
import { Primer, RulesButton } from "../parts/rules.tsx";
import { ShareButton } from "../parts/share.tsx";
import { startLink } from "../shell/links.ts";
import { dayName, useToday } from "../shell/today.ts";
import { type Keeper, takeUp } from "../storage/keeper.ts";
import { useGame } from "./use-game.ts";

/** When a move takes away the control that made it, the focus goes on to the one marked `data-focus`. */
function useKeptFocus(): void {
  const focused = document.activeElement;
  const byKeyboard = focused?.matches(":focus-visible");
  useLayoutEffect(() => {
    if (focused?.isConnected && !focused.matches(":disabled")) return;
    document.querySelector<HTMLElement>("[data-focus]")?.focus({ preventScroll: !byKeyboard });
  });
}

/** On a phone the controls lie below the picture, so a roll of the dice would otherwise go unseen. */
function useLuckInSight({ voice }: Edition, steps: readonly Step[]): void {
  const seen = useRef(steps.length);
  useLayoutEffect(() => {
    const fresh = steps.slice(seen.current).flatMap(({ events }) => events);
    seen.current = steps.length;
    if (fresh.some(({ type }) => voice.chanceEvents.includes(type)))
      document.querySelector(".scene")?.scrollIntoView({ block: "nearest" });
  }, [steps]);
}

function Sitting({ keeper }: { keeper: Keeper }): VNode {
  const { match, play, refusal, doubt, dropDoubt, markAssisted } = useGame(keeper);
  const { edition, outcome, marks } = match;
  const steps = useMemo(() => stepsOf(match), [match]);
  const today = useToday();
  const { Table } = screenOf(edition);
  useKeptFocus();
  useLuckInSight(edition, steps);
  const tools = (
    <>
      <RulesButton edition={edition} />
      {!outcome && <ShareButton match={match} />}
    </>
  );
  return (
    <Page title={editionTitle(edition)} game={edition.game} subtitle={<Labels match={match} />} tools={tools}>
      {marks.daily && marks.daily < today && (
        <div class="notice">
          <p>This is the challenge of {dayName(marks.daily)}. Today has a fresh one.</p>
          <a class="button" href={startLink("daily", edition)}>
            Play today's
          </a>
        </div>
      )}
      <Table match={match} steps={steps} play={outcome ? null : play}>
        {refusal && <p class="refusal">{refusal}</p>}
        {outcome ? (
          <Ending match={match} outcome={outcome} />
        ) : (
          <HintBox match={match} play={play} onAssisted={markAssisted} />
        )}
      </Table>
      {doubt && (
        <Dialog
          title="Are you sure?"
          leave="Think again"
          accept={{ label: `Yes, ${doubt.deed}`, run: doubt.goAhead }}
          onClose={dropDoubt}
        >
          <p>{doubt.warning}</p>
        </Dialog>
      )}
    </Page>
  );
}

export function PlayPage({
  edition,
  seed,
  attempt,
}: {
  edition: Edition;
  seed: string;
  attempt: number;
}): VNode {
  const [keeper] = useState(() => takeUp({ edition, seed }, attempt));
  if (isRefusal(keeper)) return <Trouble title="This saved game cannot be opened" reason={keeper.refusal} />;
  return (
    <>
      <Sitting keeper={keeper} />
      <Primer edition={edition} />
    </>
  );
}
