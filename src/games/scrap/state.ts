export const Weather = {
  Clear: "Clear",
  Flooded: "Flooded",
  Stormy: "Stormy",
  Eclipsed: "Eclipsed",
} as const;
export type Weather = (typeof Weather)[keyof typeof Weather];

/** In the order in which they are drawn. */
export const WEATHERS: readonly Weather[] = Object.values(Weather);

/** Today's figures for one robot, with the weather and the items counted in. */
export interface LocationView {
  name: string;
  weather: Weather;
  fee: number;
  /** In percent. */
  survival: number;
  minScrap: number;
  maxScrap: number;
}

export interface ScrapView {
  day: number;
  /** Only in a fixed term, whose score is the final balance. */
  lastDay?: number;
  /** Days until the quota is due, today included. */
  daysLeft: number;
  quota: number;
  balance: number;
  cargo: number;
  /** Those that work. */
  robots: number;
  phase: "orbiting" | "landed";
  /** The route, or where the ship has landed. */
  location: string;
  /** The names of those owned. */
  items: string[];
  /** Every item, owned or not. */
  store: { name: string; price: number }[];
  /** Home first. */
  locations: LocationView[];
}

export interface Expedition {
  sent: number;
  returned: number;
  /** Dollars' worth, with what was recovered from broken robots. */
  scrap: number;
}

export type ScrapEvent =
  | { type: "routed"; location: string; fee: number }
  | { type: "landed"; location: string; fee: number; welcome: string }
  | ({ type: "expedition" } & Expedition)
  | { type: "cargo-lost"; amount: number }
  | { type: "sold"; amount: number; proceeds: number }
  | { type: "bought"; item: string; price: number }
  | { type: "left"; location: string }
  | { type: "quota-met"; quota: number; nextQuota: number }
  | { type: "quota-missed"; quota: number }
  | { type: "term-ended"; quota: number }
  | { type: "day-began"; day: number };

/** The place that the ship orbits or has landed on. */
export function here(view: ScrapView): LocationView {
  const location = view.locations.find(({ name }) => name === view.location);
  if (!location) throw new RangeError(`There is no location called ${view.location}.`);
  return location;
}

export function atHome(view: ScrapView): boolean {
  return view.location === view.locations[0]?.name;
}

/** What the quota still needs once the cargo is sold. 0 or less when that is enough. */
export function shortfall({ quota, balance, cargo }: ScrapView): number {
  return quota - balance - cargo;
}
