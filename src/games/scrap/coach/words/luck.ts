// The part of a roll of the dice that mattered: the robots, their loads, or the next morning's weather at one site.
import type { Player } from "../../../../engine/player.ts";
import type { Step } from "../../../../engine/replay.ts";
import { capitalised } from "../../../../engine/wording.ts";
import { gearOf, oddsAt, wipeOutChance } from "../../odds.ts";
import { itemsNamed } from "../../rules.ts";
import { type Expedition, here, type ScrapEvent, type ScrapView, shortfall, WEATHERS } from "../../state.ts";
import { dollars, everyRobot, percent, robots } from "../../units.ts";
import { planAt, routings } from "../solver/advice.ts";
import { meanGain, meanGainSending } from "../solver/income.ts";
import { at } from "../solver/model.ts";
import type { Planner } from "../solver/planner.ts";
import { about, outlookAt } from "./figures.ts";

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
  const dawn = `the next day dawned ${here(most.routed).weather.toLowerCase()} at ${place}`;
  if (sign > 0)
    return `${dawn}, the best site that day, so it offered ${about(haul)}, against ${about(mean(hauls))} on an average day`;
  return `${dawn}, so it offered ${about(haul)}, against ${about(Math.max(...hauls))} in its best weather, and no other site made up for it`;
}

function whoCameBack({ sent, returned }: Expedition, survival: number, sign: number): string {
  if (sent === 1)
    return `the robot ${returned === 1 ? "came back" : "broke"}, with a ${survival}% chance of surviving`;
  if (sent === 2 && returned === 0) return `neither robot came back, each with a ${survival}% chance`;
  const some = returned === 0 ? "none" : `${sign < 0 ? "only " : ""}${returned}`;
  const who = returned === sent ? everyRobot(sent) : `${some} of the ${robots(sent)}`;
  return `${who} came back, each with a ${survival}% chance`;
}

/** What a trip did for the quota, where that is part of its luck. */
function forTheQuota(view: ScrapView, after: ScrapView, sign: number): string {
  if (shortfall(after) <= 0)
    return sign > 0 && shortfall(view) > 0 ? ", which made enough for the quota" : "";
  if (view.daysLeft !== 2) return "";
  return `, which left the quota ${sign > 0 ? "only " : ""}${dollars(shortfall(after))} short on the last day to salvage`;
}

/** The good luck of a trip on which nobody was kept back, if all that is known is that somebody came back. */
function luckOfSurviving(planner: Planner, view: ScrapView): number {
  const chance = wipeOutChance(here(view).survival, view.robots);
  const worth = at(planAt(planner, view).choices, view.robots);
  const wipedOut = at(planAt(planner, { ...view, cargo: 0 }).choices, 0);
  return ((worth - wipedOut) * chance) / (1 - chance);
}

/** Where the score is money, says why some dollars today moved it by many more. */
function growthOfMoney({ model }: Planner, luck: number, money: number): string {
  if (model.rules.days === null || money < 1 || luck < 1.5 * money) return "";
  return `. For the sake of quotas, items and fees, each dollar then was worth about $${(luck / money).toFixed(1)}0 by the end`;
}

function ofExpedition(
  planner: Planner,
  view: ScrapView,
  trip: Expedition,
  after: ScrapView,
  luck: number,
  player: Player,
): string {
  const { model } = planner;
  const { rules } = model;
  const { sent, returned, scrap } = trip;
  const sign = Math.sign(luck);
  const gear = gearOf(rules, itemsNamed(rules, view.items));
  const { site, weather } = at(model.landings, model.positionOf(view).landing as number);
  const { survival, minScrap, maxScrap } = oddsAt(rules, site, weather, gear, sent);
  const usualWith = (back: number): number =>
    ((minScrap + maxScrap) / 2) * (back + ((sent - back) * gear.recovery) / 100);
  const usuallyBack = (sent * survival) / 100;
  const quota = forTheQuota(view, after, sign);
  const brought = `the trip brought ${dollars(scrap)}`;
  if (sign > 0 && sent === view.robots && view.cargo > 0 && luckOfSurviving(planner, view) > luck / 2) {
    const chance = percent(wipeOutChance(survival, sent));
    return `${player.name} kept no robot back, and escaped the ${chance} chance of losing the ${dollars(view.cargo)} cargo`;
  }
  // The robots that are left decide what the rest of the day can bring, which often outweighs the trip itself.
  const usual = usualWith(usuallyBack);
  const rest = meanGain(model, model.positionOf(after));
  const usualRest = Math.max(0, meanGainSending(model, model.positionOf(view), sent) - usual);
  const [byTrip, byCrew] = [sign * (scrap - usual), sign * (rest - usualRest)];
  const byLoads = sign * (scrap - usualWith(returned));
  const grown = growthOfMoney(planner, Math.abs(luck), byTrip + byCrew);
  if (byLoads > Math.max(0, (byTrip + byCrew) / 2))
    return `the loads were ${sign > 0 ? "heavy" : "light"}: ${brought}, where ${about(usualWith(returned))} is usual with ${returned} of ${sent} back${quota}${grown}`;
  if (sign * (returned - usuallyBack) <= 0) {
    const spared = sign > 0 && sent === view.robots ? " without the last robot breaking" : "";
    return `${brought}${spared}${quota || `, and left ${robots(after.robots)} working`}`;
  }
  // The larger part comes first, and a part that is small beside it is not compared.
  const matters = (part: number): boolean => part >= Math.max(1, byTrip / 4, byCrew / 4);
  const sum = (amount: number): string => (amount < 1 ? "nothing" : about(amount));
  const haul = `${capitalised(brought)}${matters(byTrip) ? `, where ${about(usual)} is usual` : ""}${quota}`;
  const crew = `With ${robots(after.robots)} left, the rest of the day promised ${sum(rest)}, where ${sum(usualRest)} is usual`;
  const parts = !matters(byCrew) ? [haul] : byCrew > byTrip ? [crew, haul] : [haul, crew];
  return `${[whoCameBack(trip, survival, sign), ...parts].join(". ")}${grown}`;
}

export function describeLuck(
  planner: Planner,
  { view, events, after }: Step<ScrapView, ScrapEvent, unknown>,
  luck: number,
  player: Player,
): string {
  const sign = luck > 0 ? 1 : -1;
  const lost = events.some((event) => event.type === "cargo-lost");
  const trip = events.find((event) => event.type === "expedition");
  if (lost && (sign < 0 || after.day === view.day)) {
    const chance = percent(wipeOutChance(here(view).survival, view.robots));
    return `${everyRobot(view.robots)} broke, as happens ${chance} of the time, which ended the day${view.cargo > 0 ? ` and lost the ${dollars(view.cargo)} cargo` : " with nothing"}`;
  }
  return trip && !lost
    ? ofExpedition(planner, view, trip, after, luck, player)
    : ofWeather(planner, after, sign);
}
