// The part of a roll of the dice that mattered: the robots, their loads, or the next morning's weather at one site.
import type { Step } from "../../../engine/replay.ts";
import { gearOf, oddsAt, wipeOutChance } from "../odds.ts";
import { itemsNamed } from "../rules.ts";
import { type Expedition, here, type ScrapEvent, type ScrapView, shortfall, WEATHERS } from "../state.ts";
import { dollars, everyRobot, percent, robots } from "../units.ts";
import { planAt, routings } from "./advice.ts";
import { about, outlookAt } from "./figures.ts";
import { meanGain } from "./income.ts";
import { at } from "./model.ts";
import type { Planner } from "./planner.ts";

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** The site whose weather did most in the direction of `sign`, against any other weather there. */
function ofWeather(planner: Planner, view: ScrapView, sign: number): string {
  const { model } = planner;
  const places = routings(view);
  const values = places.map((routed) => planAt(planner, routed).value);
  const inEachWeather = (landing: number): number[] =>
    WEATHERS.map((_, sky) => landing - (landing % WEATHERS.length) + sky);
  const effects = places.flatMap((routed, index) => {
    const position = model.positionOf(routed);
    if (position.landing === null) return [];
    const elsewhere = Math.max(...values.toSpliced(index, 1));
    const usual = inEachWeather(position.landing).map((landing) =>
      Math.max(elsewhere, planner.plan({ ...position, landing }).value),
    );
    return { routed, landing: position.landing, effect: sign * (Math.max(...values) - mean(usual)) };
  });
  const [most] = effects.sort((a, b) => b.effect - a.effect);
  if (!most || most.effect <= 1e-9)
    return `the weather on day ${view.day} made no real difference, and the coach revised its estimate`;
  const { place, position, haul } = outlookAt(planner, most.routed);
  const hauls = inEachWeather(most.landing).map((landing) => meanGain(model, { ...position, landing }));
  const dawn = `day ${view.day} dawned ${here(most.routed).weather.toLowerCase()} at ${place}`;
  if (sign > 0)
    return `${dawn}, the best site that day, so it offered ${about(haul)}, against ${about(mean(hauls))} on an average day`;
  return `${dawn}, so it offered ${about(haul)}, against ${about(Math.max(...hauls))} in its best weather, and no other site made up for it`;
}

function ofExpedition(
  { model }: Planner,
  view: ScrapView,
  trip: Expedition,
  after: ScrapView,
  sign: number,
): string {
  const { sent, returned, scrap } = trip;
  const { rules } = model;
  const { site, weather } = at(model.landings, model.positionOf(view).landing ?? -1);
  const gear = gearOf(rules, itemsNamed(rules, view.items));
  const { survival, minScrap, maxScrap } = oddsAt(rules, site, weather, gear, sent);
  const load = (minScrap + maxScrap) / 2;
  const usualFrom = (back: number): number => load * (back + ((sent - back) * gear.recovery) / 100);
  const usuallyBack = (sent * survival) / 100;
  const reached = shortfall(view) > 0 && shortfall(after) <= 0;
  const missed = view.daysLeft === 2 && shortfall(after) > 0;
  const quota =
    sign > 0
      ? reached
        ? ", which made enough for the quota"
        : ""
      : missed
        ? `, which left the quota ${dollars(shortfall(after))} short`
        : "";
  if (sign * (returned - usuallyBack) <= 0) {
    if (sign * (scrap - usualFrom(returned)) <= 0)
      return `${returned} of ${robots(sent)} came back, with ${dollars(scrap)}, and the coach revised its estimate`;
    return `the loads were ${sign > 0 ? "heavy" : "light"}: ${dollars(scrap)}, where ${about(usualFrom(returned))} is usual with ${returned} of ${sent} back${quota}`;
  }
  const who =
    sent === 1
      ? `the robot ${returned === 1 ? "came back" : "broke"}, with a ${survival}% chance of surviving`
      : `${returned === 0 ? "none" : returned === sent ? "all" : `${sign < 0 ? "only " : ""}${returned}`} of the ${robots(sent)} came back, each with a ${survival}% chance`;
  const haul =
    sign * (scrap - usualFrom(usuallyBack)) > 0
      ? `, and the trip brought ${dollars(scrap)} against the usual ${about(usualFrom(usuallyBack)).slice("about ".length)}`
      : "";
  return `${who}${haul}${quota}`;
}

export function describeLuck(
  planner: Planner,
  { view, events, after }: Step<ScrapView, ScrapEvent, unknown>,
  luck: number,
): string {
  const sign = luck > 0 ? 1 : -1;
  const lost = events.find((event) => event.type === "cargo-lost");
  const trip = events.find((event) => event.type === "expedition");
  if (lost && (sign < 0 || after.day === view.day)) {
    const chance = percent(wipeOutChance(here(view).survival, view.robots));
    return `${everyRobot(view.robots)} broke, as happens ${chance} of the time, which ended the day and lost ${dollars(lost.amount)} of cargo`;
  }
  return trip && !lost ? ofExpedition(planner, view, trip, after, sign) : ofWeather(planner, after, sign);
}
