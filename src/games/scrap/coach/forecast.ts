import { FORECASTS, type Weather } from "../state.ts";
import { SITES, type SitePlan } from "../world.ts";

/** Every site in every weather, site by site. */
export const LANDINGS: readonly { site: SitePlan; weather: Weather }[] = SITES.flatMap((site) =>
  FORECASTS.map((weather) => ({ site, weather })),
);

/**
 * The mean of the best choice, over every mix of weather. `offers` holds the value of each of `LANDINGS`, and
 * is used up. The best offer is taken whenever its weather comes, the next when only that one's does, and so on.
 */
export function meanOfBest(home: number, offers: Float64Array): number {
  const unseen = SITES.map(() => FORECASTS.length);
  let mean = 0;
  let open = 1;
  while (open > 0) {
    let best = 0;
    for (let index = 1; index < offers.length; index++)
      if ((offers[index] ?? 0) > (offers[best] ?? 0)) best = index;
    const offer = offers[best] ?? 0;
    if (offer <= home) break;
    const site = Math.floor(best / FORECASTS.length);
    const left = unseen[site] ?? 1;
    mean += (open / left) * offer;
    open -= open / left;
    unseen[site] = left - 1;
    offers[best] = 0;
  }
  return mean + open * home;
}
