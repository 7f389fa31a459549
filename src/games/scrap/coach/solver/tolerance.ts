// A table's error is measured where games really go: at each dawn of a few, its value is held against that day
// worked out in full, over every mix of weather.
import { playOut } from "../../../../engine/bots.ts";
import type { Bot } from "../../../../engine/edition.ts";
import { eachStep } from "../../../../engine/replay.ts";
import type { ScrapEdition } from "../../actions.ts";
import { spell } from "../../actions.ts";
import { botsFor } from "../../bots.ts";
import type { ScrapView } from "../../state.ts";
import { adviceFor } from "./advice.ts";
import { at } from "./model.ts";
import { Planner } from "./planner.ts";
import type { DawnTable } from "./table.ts";
import { meanOfBest } from "./weather.ts";

/** Games are played until this many dawns have been looked at. A bot that buys nothing is far slower to plan for. */
const DAWNS = { coach: 400, careful: 60 };
/** For what a sample misses, and for the error within a day, which is not measured. */
const MARGIN = 1.5;

/** What the day worked out in full is worth above the table's value of its dawn. */
function errorAt(table: DawnTable, planner: Planner, view: ScrapView): number {
  const { day, balance, cargo } = view;
  const position = { ...table.model.positionOf(view), balance };
  const home = planner.plan({ ...position, landing: null }).value;
  const offers = Float64Array.from(table.model.landings, ({ site }, landing) =>
    site.fee > balance ? 0 : planner.plan({ ...position, balance: balance - site.fee, landing }).value,
  );
  return meanOfBest(home, offers) - table.night(day - 1, position.kit, balance)(cargo);
}

/** For each of a bot's games, the error at each dawn after the first. */
export function dawnErrors(
  edition: ScrapEdition,
  table: DawnTable,
  bot: Bot<ScrapView>,
  dawns: number,
  seed: string,
): number[][] {
  const planner = new Planner(table);
  const games: number[][] = [];
  for (let seen = 0; seen < dawns; ) {
    const errors = [...eachStep(playOut(edition, `${seed}-${games.length}`, bot))]
      .filter(({ view, after }) => after.day > view.day)
      .map(({ after }) => errorAt(table, planner, after));
    games.push(errors);
    seen += errors.length;
  }
  return games;
}

/** Covers both the error at 99 dawns in 100, and the errors of a whole game added up, which a review counts as luck. */
export function measureTolerance(
  edition: ScrapEdition,
  table: DawnTable,
  onProgress: (share: number) => void,
): number {
  const planner = new Planner(table);
  const coach: Bot<ScrapView> = (view) => spell(adviceFor(planner, view).action);
  const samples = [dawnErrors(edition, table, coach, DAWNS.coach, "tolerance")];
  onProgress(0.5);
  samples.push(dawnErrors(edition, table, botsFor(edition.parameters).careful, DAWNS.careful, "tolerance"));
  onProgress(1);
  const drifts = samples.map(
    (games) => Math.abs(games.flat().reduce((sum, error) => sum + error, 0)) / games.length,
  );
  const sizes = samples
    .flat(2)
    .map(Math.abs)
    .sort((a, b) => a - b);
  const error = Math.max(...drifts, at(sizes, Math.floor(0.99 * sizes.length)));
  return Number(Math.max(MARGIN * error, edition.voice.scale.step / 2).toPrecision(2));
}
