// The parts of a review: the lesson, the worst moment, the costs and the turns of luck.
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import type { Finding } from "../../coach/cost-rows.ts";
import type { Story } from "../../coach/story.ts";
import { gameLink } from "../../engine/links.ts";
import type { Match } from "../../engine/match.ts";
import { freshSeed } from "../../engine/seeds.ts";
import { luckMark, Mark } from "./curve.tsx";
import { puzzleLink } from "./puzzle-link.ts";
import { Card, share } from "./stage.tsx";
import { cardLink } from "./strategy-card.tsx";

export interface ReviewProps {
  readonly match: Match;
  readonly story: Story;
  /** Brings the position before a move into view. */
  show(index: number): void;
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

function Found({ match, story, show, index, fault, answer }: ReviewProps & Finding): VNode {
  return (
    <div class="finding">
      <button type="button" class="remark" onClick={() => show(index)}>
        <Mark kind="mistake" />
        {fault}
      </button>
      <a
        class="button"
        href={gameLink("try", match, index)}
        aria-label={`Try again: ${story.curve.points[index]?.moment}`}
      >
        Try again
      </a>
      <HiddenAnswer>{answer}</HiddenAnswer>
    </div>
  );
}

/** `player` is whose game it is, or null for the reader's own. */
export function NextTime({
  match: { edition },
  story,
  player,
}: ReviewProps & { player: string | null }): VNode {
  const { nextTime, nothingToMend } = story;
  const [seed] = useState(() => freshSeed(Math.random));
  if (!nextTime) return <p class="card next-time">{nothingToMend}</p>;
  const { topic, rules, reason, evidence } = nextTime;
  return (
    <section class="card stack next-time">
      <h2>{player ? `Next time, for ${player}` : "Next time"}</h2>
      {rules.map((rule) => (
        <p key={rule} class={rules.length > 1 ? "rule-text several" : "rule-text"}>
          {rule}
        </p>
      ))}
      {reason && <p class="quiet">{reason}</p>}
      {evidence && <p>{evidence}</p>}
      <div class="row spread">
        <a class="button primary" href={puzzleLink(seed, edition, { topic })}>
          Practise it
        </a>
        {edition.loadCard && (
          <a class="button" href={cardLink("card", edition)}>
            The whole card
          </a>
        )}
      </div>
    </section>
  );
}

export function WorstMoment(props: ReviewProps): VNode | null {
  const { worst } = props.story;
  return (
    worst && (
      <Card title="The worst moment">
        <Found {...props} {...worst} />
      </Card>
    )
  );
}

export function Costs(props: ReviewProps): VNode | null {
  const { costsTitle, costs } = props.story;
  const most = Math.max(...costs.map(({ cost }) => cost));
  if (costs.length === 0) return null;
  return (
    <details class="card more costs">
      <summary>{costsTitle}</summary>
      {costs.map(({ name, cost, figure, findings, note }) => (
        <details key={name} class="cost-row" open={costs.length === 1}>
          <summary>
            <span>{name}</span> <b>{figure}</b>
            <i class="cost-bar" style={{ width: share(cost, most) }} />
          </summary>
          <div class="stack">
            {findings.map((finding) => (
              <Found key={finding.index} {...props} {...finding} />
            ))}
            {note && <p class="quiet">{note}</p>}
          </div>
        </details>
      ))}
    </details>
  );
}

export function Luck({ story: { turnsOfLuck }, show }: ReviewProps): VNode | null {
  if (turnsOfLuck.length === 0) return null;
  return (
    <details class="card more">
      <summary>The biggest turns of luck</summary>
      <div class="stack">
        {turnsOfLuck.map((turn) => (
          <button key={turn.index} type="button" class="remark" onClick={() => show(turn.index)}>
            <Mark kind={luckMark(turn)} />
            <span>
              <b>{turn.good ? "Good luck." : "Bad luck."}</b> {turn.text}
            </span>
          </button>
        ))}
      </div>
    </details>
  );
}
