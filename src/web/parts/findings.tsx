// A review's three cards: the mistakes, the costs by kind, and the turns of luck.

import type { ComponentChildren, VNode } from "preact";
import type { Story } from "../../coach/story.ts";
import { gameLink } from "../../engine/links.ts";
import { playerNamed } from "../../engine/player.ts";
import { capitalised } from "../../engine/wording.ts";
import { BarList } from "./bar-list.tsx";
import { bringIntoView } from "./commit.tsx";
import { luckMark, Mark } from "./curve.tsx";
import { Card } from "./stage.tsx";
import type { Cursor } from "./viewer.tsx";

interface Props {
  readonly story: Story;
  readonly cursor: Cursor;
  /** Whose game it is, or null for the reader's own. */
  readonly player: string | null;
}

/** Closed at first, so that whoever wants to can try again unspoiled. */
export function HiddenAnswer({ children }: { children: ComponentChildren }): VNode {
  return (
    <details class="hidden-answer">
      <summary>Show the answer</summary>
      <p>{children}</p>
    </details>
  );
}

/** A sentence that brings its position into view. */
function Remark(props: { index: number; cursor: Cursor; children: ComponentChildren }): VNode {
  const { index, cursor, children } = props;
  function show(): void {
    cursor.goTo(index);
    // The caption lies just below the picture and the chart, so they come into sight with it.
    bringIntoView(document.querySelector(".caption"));
  }
  return (
    <button type="button" class="remark" aria-current={index === cursor.at} onClick={show}>
      {children}
    </button>
  );
}

function Costs({ story: { costs, ruleOfThumb }, player }: Props): VNode {
  const rows = costs.map(({ kind, cost, share }) => ({ name: capitalised(kind), size: share, figure: cost }));
  return (
    <Card title={`What ${playerNamed(player).possessive} choices cost`}>
      <BarList label="Cost by kind of decision" rows={rows} />
      {ruleOfThumb && (
        <p class="rule-of-thumb">
          <b>{player ? `The coach's advice to ${player}.` : "For your next game."}</b> {ruleOfThumb}
        </p>
      )}
    </Card>
  );
}

function Mistakes({ story, cursor }: Props): VNode {
  return (
    <Card title="The choices that mattered">
      {story.mistakes.map(({ index, fault, answer }) => (
        <div key={index} class="finding">
          <Remark index={index} cursor={cursor}>
            <Mark kind="mistake" />
            {fault}
          </Remark>
          <a
            class="button"
            href={gameLink("try", cursor.match, index)}
            aria-label={`Try again: ${story.curve[index]?.moment}`}
          >
            Try again
          </a>
          <HiddenAnswer>{answer}</HiddenAnswer>
        </div>
      ))}
      {story.otherChoices && <p>{story.otherChoices}</p>}
    </Card>
  );
}

function Luck({ story, cursor }: Props): VNode {
  return (
    <Card title="The biggest turns of luck">
      {story.turnsOfLuck.map((turn) => (
        <Remark key={turn.index} index={turn.index} cursor={cursor}>
          <Mark kind={luckMark(turn)} />
          <span>
            <b>{turn.good ? "Good luck." : "Bad luck."}</b> {turn.text}
          </span>
        </Remark>
      ))}
    </Card>
  );
}

export function Findings(props: Props): VNode {
  return (
    <div class="findings">
      <Mistakes {...props} />
      {props.story.costs.length > 0 && <Costs {...props} />}
      {props.story.turnsOfLuck.length > 0 && <Luck {...props} />}
    </div>
  );
}
