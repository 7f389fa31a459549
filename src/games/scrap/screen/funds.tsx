import type { VNode } from "preact";
import { Figures, share, upTo } from "../../../web/parts/stage.tsx";
import { deadline } from "../reports.ts";
import type { ScrapRules } from "../rules.ts";
import type { ScrapView } from "../state.ts";
import { dollars } from "../units.ts";

/** The money that is safe, the money that is not, and how far they go towards the quota. */
export function Funds({ rules, view, over }: { rules: ScrapRules; view: ScrapView; over: boolean }): VNode {
  const { balance, cargo, quota } = view;
  const whole = Math.max(quota, balance + cargo);
  return (
    <div class="funds">
      <Figures
        of={[
          ["Balance", dollars(balance)],
          ["Cargo", dollars(cargo)],
          ["Quota", dollars(quota)],
          ["Robots", `${view.robots}/${rules.robots}`],
        ]}
      />
      <div class="gauge">
        <i class="balance" style={{ width: share(balance, whole) }} />
        <i class="cargo" style={{ width: share(cargo, whole) }} />
        <i class="quota" style={{ left: share(quota, whole) }} />
      </div>
      <p class="days">
        {upTo(rules.quotaDays).map((day) => (
          <i key={day} class={!over && day < view.daysLeft ? "left" : undefined} />
        ))}
        <span>{over ? "time is up" : deadline(view)}</span>
      </p>
    </div>
  );
}
