import type { Advice } from "../../../engine/edition.ts";
import type { ScrapView } from "../state.ts";
import { dollars } from "../units.ts";
import type { Planner } from "./planner.ts";

export function reasonFor(_planner: Planner, view: ScrapView, _advice: Advice): string {
  return `Balance and cargo come to ${dollars(view.balance + view.cargo)}, against a quota of ${dollars(view.quota)}.`;
}
