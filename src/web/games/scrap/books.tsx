import type { VNode } from "preact";
import type { Step } from "../../../engine/replay.ts";
import { deadline, narrate } from "../../../games/scrap/reports.ts";
import { CYCLE_DAYS, ROBOTS, type ScrapEvent, type ScrapView } from "../../../games/scrap/state.ts";
import { effectOf } from "../../../games/scrap/tables.ts";
import { dollars } from "../../../games/scrap/units.ts";
import { ITEMS } from "../../../games/scrap/world.ts";
import { Prose } from "../../parts/prose.tsx";
import { Card, Figures, share, upTo } from "../../parts/stage.tsx";
import type { Play } from "../screen.ts";
import { Icon } from "./icons.tsx";

/** The money that is safe, the money that is not, and how far they go towards the quota. */
export function Funds({ view }: { view: ScrapView }): VNode {
  const { balance, cargo, quota } = view;
  const whole = Math.max(quota, balance + cargo);
  return (
    <div class="funds">
      <Figures
        of={[
          ["Balance", dollars(balance)],
          ["Cargo at risk", dollars(cargo)],
          ["Quota", dollars(quota)],
          ["Robots", `${view.robots}/${ROBOTS}`],
        ]}
      />
      <div class="gauge">
        <i class="balance" style={{ width: share(balance, whole) }} />
        <i class="cargo" style={{ width: share(cargo, whole) }} />
        <i class="quota" style={{ left: share(quota, whole) }} />
      </div>
      <p class="days">
        {upTo(CYCLE_DAYS).map((day) => (
          <i key={day} class={day < view.daysLeft ? "left" : undefined} />
        ))}
        <span>{view.daysLeft > 0 ? deadline(view) : "time is up"}</span>
      </p>
    </div>
  );
}

export function Store({ view, play }: { view: ScrapView; play: Play | null }): VNode {
  return (
    <Card title="Store">
      <ul class="store">
        {ITEMS.map((item) => {
          const owned = view.items.includes(item.name);
          return (
            <li key={item.name} class={owned ? "owned" : undefined}>
              <Icon name={item.name} />
              <span>
                <strong>{item.name}</strong> <small>{effectOf(item)}</small>
              </span>
              <button
                type="button"
                aria-label={owned ? `${item.name}: owned` : `Buy the ${item.name} for ${dollars(item.price)}`}
                disabled={!play || owned || item.price > view.balance}
                onClick={() => play?.(`buy ${item.name}`)}
              >
                {owned ? "Owned" : dollars(item.price)}
              </button>
            </li>
          );
        })}
      </ul>
    </Card>
  );
}

/** Latest day first. */
export function Log({ steps }: { steps: readonly Step<ScrapView, ScrapEvent>[] }): VNode {
  const days = [...new Set(steps.map(({ view }) => view.day))].reverse();
  return (
    <Card title="Log">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it must scroll by keyboard too */}
      <div class="log" tabIndex={0}>
        {days.length === 0 && <p class="quiet">Nothing has happened yet.</p>}
        {days.map((day) => (
          <div key={day}>
            <h3>Day {day}</h3>
            <Prose
              passage={steps.flatMap(({ view, events, after }) =>
                view.day === day ? narrate(events, after) : [],
              )}
            />
          </div>
        ))}
      </div>
    </Card>
  );
}
