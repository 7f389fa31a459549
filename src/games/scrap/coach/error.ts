import type { Match } from "../../../engine/match.ts";
import { stepsOf } from "../../../engine/replay.ts";
import type { ScrapEvent, ScrapView } from "../state.ts";
import { LANDINGS, meanOfBest } from "./forecast.ts";
import { Planner } from "./planner.ts";
import { positionOf } from "./position.ts";
import { type Dawns, nightfall } from "./table.ts";

/** How far the table's value of a dawn is from that day worked out in full, over every mix of weather. */
function errorAt(dawns: Dawns, planner: Planner, view: ScrapView): number {
  const { day, balance, cargo } = view;
  const position = positionOf(view);
  const home = planner.plan({ ...position, balance, site: undefined }).value;
  const offers = Float64Array.from(LANDINGS, ({ site, weather }) =>
    site.fee > balance ? 0 : planner.plan({ ...position, balance: balance - site.fee, site, weather }).value,
  );
  return Math.abs(meanOfBest(home, offers) - nightfall(dawns, day - 1, position.kit, balance)(cargo));
}

/** The table's error, in days, at each dawn after the first of some games. Smallest first. */
export function errorsIn(dawns: Dawns, matches: readonly Match<ScrapView, ScrapEvent>[]): number[] {
  const planner = new Planner(dawns);
  return matches
    .flatMap((match) => stepsOf(match))
    .filter(({ events }) => events.some(({ type }) => type === "day-began"))
    .map(({ after }) => errorAt(dawns, planner, after))
    .sort((a, b) => a - b);
}
