import type { VNode } from "preact";
import type { Block } from "../../../engine/passage.ts";
import type { Step } from "../../../engine/replay.ts";
import { Prose } from "../../../web/parts/prose.tsx";
import { Fold } from "../../../web/parts/stage.tsx";
import { narrate } from "../reports.ts";
import type { ScrapEvent, ScrapView } from "../state.ts";

/** Latest day first. Routes are left out: the landing says where they led, and a day can have any number. */
export function ScrapLog({ steps }: { steps: readonly Step<ScrapView, ScrapEvent>[] }): VNode {
  const days = new Map<number, Block[]>();
  for (const { view, events, after } of steps) {
    if (events[0]?.type === "routed") continue;
    const told = days.get(view.day) ?? [];
    told.push(...narrate(events, after));
    days.set(view.day, told);
  }
  return (
    <Fold title="Log">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it must scroll by keyboard too */}
      <div class="log" tabIndex={0}>
        {days.size === 0 && <p class="quiet">Nothing has happened yet.</p>}
        {[...days].reverse().map(([day, told]) => (
          <div key={day}>
            <h3>Day {day}</h3>
            <Prose passage={told} />
          </div>
        ))}
      </div>
    </Fold>
  );
}
