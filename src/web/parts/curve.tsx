import type { TargetedPointerEvent, VNode } from "preact";
import type { Remark, Story } from "../../coach/story.ts";
import { share } from "./stage.tsx";
import type { Cursor } from "./viewer.tsx";

/** The expected result through a game. A pointer picks a move here, and the keyboard on the slider below. */
export function Curve({ story, cursor: { match, at, goTo } }: { story: Story; cursor: Cursor }): VNode {
  const { scale } = match.edition.voice;
  const values = story.curve.map(({ value }) => value);
  const last = values.length - 1;
  const highest = Math.max(...values);
  // A game that never moved from one value still needs a height to be drawn in.
  const lowest = Math.min(...values, Math.max(0, highest - 20 * scale.step));
  const depth = (index: number): number => (highest - (values[index] ?? 0)) / (highest - lowest || 1);
  const points = values.map((_, index) => `${(100 * index) / last},${100 * depth(index)}`).join(" ");
  const spot = (index: number): Record<string, string> => ({
    left: share(index, last),
    top: share(depth(index), 1),
  });
  const marks = (remarks: readonly Remark[], kind: string): VNode[] =>
    remarks.map(({ index }) => <i key={index} class={`mark ${kind}`} style={spot(index)} />);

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
        {marks(story.turnsOfLuck, "luck")}
        {marks(story.mistakes, "mistake")}
      </div>
      <span>{scale.level(lowest)}</span>
    </div>
  );
}
