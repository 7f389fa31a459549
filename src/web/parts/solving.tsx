import type { VNode } from "preact";
import type { Edition } from "../../engine/edition.ts";
import { solving, threadKey } from "../coach/ask.ts";
import { useSignal } from "../shell/signal.ts";

/** How far the coach has come with a rules file: with that of `edition`, or else with any. */
export function Solving({ edition }: { edition?: Edition }): VNode | null {
  const percents = useSignal(solving);
  const percent = edition
    ? percents[threadKey(edition)]
    : Object.values(percents).find((any) => any !== null);
  return typeof percent === "number" ? (
    <label class="solving quiet">
      The coach is working out these rules: {percent}% <progress max={100} value={percent} />
    </label>
  ) : null;
}
