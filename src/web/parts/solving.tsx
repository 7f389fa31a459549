import type { VNode } from "preact";
import type { Edition } from "../../engine/edition.ts";
import { solving, threadKey } from "../coach/ask.ts";
import { useSignal } from "../shell/signal.ts";

/** How far the coach has come with a rules file. Nothing when it is not solving one. */
export function Solving({ edition }: { edition: Edition }): VNode | null {
  const percent = useSignal(solving)[threadKey(edition)];
  return typeof percent === "number" ? (
    <label class="solving quiet">
      The coach is working out these rules: {percent}% <progress max={100} value={percent} />
    </label>
  ) : null;
}
