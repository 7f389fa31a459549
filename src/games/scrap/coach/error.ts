import type { Bot } from "../../../engine/edition.ts";
import { SCRAP } from "../editions.ts";
import type { ScrapView } from "../state.ts";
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

/** The table's error, in days, at each dawn after the first of a bot's games. Smallest first. */
export function errorsIn(dawns: Dawns, bot: Bot<ScrapView>, games: number): number[] {
  const planner = new Planner(dawns);
  const errors: number[] = [];
  for (let game = 0; game < games; game++) {
    const match = SCRAP.start(`error-${game}`);
    for (let prompt = match.prompt; prompt; prompt = match.prompt) {
      const { refusal, events } = match.play(bot(match.view, prompt, () => 0));
      if (refusal !== null) throw new Error(`A move was refused on seed ${match.seed}: ${refusal}`);
      if (events.some(({ type }) => type === "day-began")) errors.push(errorAt(dawns, planner, match.view));
    }
  }
  return errors.sort((a, b) => a - b);
}
