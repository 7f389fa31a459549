import type { TargetedPointerEvent, VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Story } from "../../coach/story.ts";
import { share } from "./stage.tsx";
import type { Cursor } from "./viewer.tsx";

/** No screen can show more. */
const MOST_POINTS = 1000;

const MARK_NAMES = { mistake: "costly move", "good-luck": "good luck", "bad-luck": "bad luck" } as const;
type MarkKind = keyof typeof MARK_NAMES;

/** Each kind has a shape of its own, as well as a colour. */
export function Mark({ kind, style }: { kind: MarkKind; style?: Record<string, string> }): VNode {
  return <i class={`mark ${kind}`} style={style} />;
}

export const luckMark = ({ good }: { good: boolean }): MarkKind => (good ? "good-luck" : "bad-luck");

/** More would crowd the chart. */
const MOST_MISTAKES_MARKED = 3;

function outlineOf({ curve: { points: outlook, low: lowest, high: highest } }: Story) {
  const values = outlook.map(({ value }) => value);
  const last = values.length - 1;
  const depth = (index: number): number => (highest - (values[index] ?? 0)) / (highest - lowest || 1);
  const stride = Math.ceil(values.length / MOST_POINTS);
  const points = values
    .flatMap((_, index) =>
      index % stride === 0 || index === last ? `${(100 * index) / last},${100 * depth(index)}` : [],
    )
    .join(" ");
  return { values, last, highest, lowest, depth, points };
}

/** The expected result through a game. A pointer picks a move here, and the keyboard on the slider below. */
export function Curve({ story, cursor: { match, at, goTo } }: { story: Story; cursor: Cursor }): VNode {
  const { scale } = match.edition.voice;
  const { values, last, highest, lowest, depth, points } = useMemo(() => outlineOf(story), [story]);
  const spot = (index: number): Record<string, string> => ({
    left: share(index, last),
    top: share(depth(index), 1),
  });
  const marks = [
    ...story.turnsOfLuck.map((turn) => ({ index: turn.index, kind: luckMark(turn) })),
    ...story.findings
      .slice(0, MOST_MISTAKES_MARKED)
      .map(({ index }) => ({ index, kind: "mistake" as const })),
  ];

  function pick(event: TargetedPointerEvent<HTMLElement>): void {
    if (event.buttons !== 1) return;
    const { left, width } = event.currentTarget.getBoundingClientRect();
    goTo(Math.round(((event.clientX - left) / width) * last));
  }

  const summary = `The expected result went from ${scale.level(values[0] ?? 0)} to ${scale.level(values[last] ?? 0)}.`;
  return (
    <div class="curve" role="img" aria-label={summary}>
      <span>{scale.level(highest)}</span>
      <div class="plot" onPointerDown={pick} onPointerMove={pick}>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <polygon points={`0,100 ${points} 100,100`} />
          <polyline points={points} />
        </svg>
        <i class="needle" style={{ left: share(at, last) }} />
        <i class="mark here" style={spot(at)} />
        {marks.map(({ index, kind }) => (
          <Mark key={kind + index} kind={kind} style={spot(index)} />
        ))}
      </div>
      <div class="curve-key">
        <span>{scale.level(lowest)}</span>
        {[...new Set(marks.map(({ kind }) => kind))].map((kind) => (
          <span key={kind}>
            <Mark kind={kind} /> {MARK_NAMES[kind]}
          </span>
        ))}
      </div>
    </div>
  );
}
