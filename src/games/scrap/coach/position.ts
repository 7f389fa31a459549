import { here, type ScrapView, type Weather } from "../state.ts";
import { SITES, type SitePlan } from "../world.ts";
import { type Kit, kitOf } from "./kit.ts";

/** A ship that has landed, with its fee paid. */
export interface Position {
  readonly day: number;
  readonly kit: Kit;
  readonly balance: number;
  readonly cargo: number;
  readonly robots: number;
  /** Undefined at Home. */
  readonly site: SitePlan | undefined;
  readonly weather: Weather;
}

/** The position after landing on the view's route, or the position itself once landed. */
export function positionOf(view: ScrapView): Position {
  const { name, weather, fee } = here(view);
  return {
    day: view.day,
    kit: kitOf(view.items),
    balance: view.balance - (view.phase === "orbiting" ? fee : 0),
    cargo: view.cargo,
    robots: view.robots,
    site: SITES.find((site) => site.name === name),
    weather,
  };
}
