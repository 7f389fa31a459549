import { gearOf, oddsAt, recovered } from "../odds.ts";
import { ROBOTS, type Weather } from "../state.ts";
import type { SitePlan } from "../world.ts";
import { itemsIn, type Kit } from "./kit.ts";

/** One way in which an expedition can end. Its scrap is taken as evenly spread, with the true mean and variance. */
export interface Haul {
  readonly party: number;
  readonly broken: number;
  readonly chance: number;
  readonly least: number;
  readonly most: number;
}

function moments(low: number, high: number, arrives: (load: number) => number): [number, number] {
  let sum = 0;
  let squares = 0;
  for (let load = low; load <= high; load++) {
    const scrap = arrives(load);
    sum += scrap;
    squares += scrap * scrap;
  }
  const mean = sum / (high - low + 1);
  return [mean, squares / (high - low + 1) - mean * mean];
}

const known = new Map<string, readonly Haul[]>();

/** Every ending of every party, by party and then by the number broken. */
export function haulsAt(site: SitePlan, weather: Weather, kit: Kit): readonly Haul[] {
  const key = `${site.name} ${weather} ${kit}`;
  const hauls = known.get(key) ?? listHauls(site, weather, kit);
  known.set(key, hauls);
  return hauls;
}

function listHauls(site: SitePlan, weather: Weather, kit: Kit): Haul[] {
  const gear = gearOf(itemsIn(kit));
  const hauls: Haul[] = [];
  for (let party = 1; party <= ROBOTS; party++) {
    const { survival, minScrap, maxScrap } = oddsAt(site, weather, gear, party);
    const [whole, wholeVariance] = moments(minScrap, maxScrap, (load) => load);
    const [part, partVariance] = moments(minScrap, maxScrap, (load) => recovered(load, gear));
    let chance = 1;
    for (let robot = 0; robot < party; robot++) chance *= survival / 100;
    for (let broken = 0; broken <= party; broken++) {
      const back = party - broken;
      const mean = back * whole + broken * part;
      const spread = Math.max(0.5, Math.sqrt(3 * (back * wholeVariance + broken * partVariance)));
      hauls.push({ party, broken, chance, least: Math.max(0, mean - spread), most: mean + spread });
      chance *= (back / (broken + 1)) * ((100 - survival) / survival);
    }
  }
  return hauls;
}
