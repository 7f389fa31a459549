// The cards of a review that are read, as against the position that is looked at.
import type { ComponentChildren, VNode } from "preact";
import type { Story } from "../../coach/story.ts";
import { gameLink } from "../../engine/links.ts";
import { capitalised } from "../../engine/wording.ts";
import { bringIntoView } from "./commit.tsx";
import { luckMark, Mark } from "./curve.tsx";
import { Card, share } from "./stage.tsx";
import type { Cursor } from "./viewer.tsx";

interface Props {
  readonly story: Story;
  readonly cursor: Cursor;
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

function Lesson({ story: { costs, ruleOfThumb } }: { story: Story }): VNode {
  return (
    <Card title="What your choices cost">
      <ul class="kind-costs">
        {costs.map(({ kind, cost, share: part }) => (
          <li key={kind}>
            <span>{capitalised(kind)}</span>
            <i style={{ width: share(part, 1) }} />
            <b>{cost}</b>
          </li>
        ))}
      </ul>
      {ruleOfThumb && (
        <p class="rule-of-thumb">
          <b>For your next game.</b> {ruleOfThumb}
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

export function Findings({ story, cursor }: Props): VNode {
  return (
    <div class="findings">
      <Mistakes story={story} cursor={cursor} />
      {story.costs.length > 0 && <Lesson story={story} />}
      {story.turnsOfLuck.length > 0 && <Luck story={story} cursor={cursor} />}
    </div>
  );
}
