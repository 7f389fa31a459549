import { type Refusal, refuse } from "../../engine/refusal.ts";
import { lookUp, type Named, nameKey } from "../../engine/typed-input.ts";
import { AbstractLocation, type Company, Home, Site } from "./locations.ts";
import type { Gear, Odds } from "./odds.ts";
import type { LocationView, Weather } from "./state.ts";

/** A location, and its latest odds: a bot asks for a view at every move, and they seldom change. */
interface ListedLocation extends Named, Odds {
  readonly location: AbstractLocation;
  /** What the odds were worked out for. */
  oddsWeather: Weather;
  oddsGear: Gear | null;
}

/** Keeps a game's locations in registration order, for `locations`, and handles `route`. */
export class LocationManager {
  private readonly game: Company;
  private readonly entries: ListedLocation[] = [];
  private readonly keys = new Set<string>();

  /** Each `Game` makes its own, as `game.locationManager`. */
  constructor(game: Company) {
    this.game = game;
  }

  /** In registration order, with Home first. */
  get locations(): AbstractLocation[] {
    return this.entries.map(({ location }) => location);
  }

  /** Adds a place to land, and gives it today's weather. */
  registerLocation(location: AbstractLocation): void {
    if (!(location instanceof AbstractLocation) || typeof location.name !== "function") {
      throw new TypeError("A location must extend AbstractLocation, and pass its name to super().");
    }
    const name = location.name();
    const keys = typeof name === "string" ? [name, ...location.aliases].map(nameKey) : [];
    if (!keys[0]) throw new TypeError("A location needs a name.");
    if (!Number.isInteger(location.fee) || location.fee < 0) {
      throw new RangeError(`The fee for ${name} must be a whole number of dollars, 0 or more.`);
    }
    const taken = keys.find((key) => this.keys.has(key));
    if (taken !== undefined) throw new RangeError(`There is already a location called "${taken}".`);
    for (const key of keys) this.keys.add(key);
    this.entries.push({
      name,
      aliases: location.aliases,
      location,
      survival: 0,
      minScrap: 0,
      maxScrap: 0,
      oddsWeather: location.weather,
      oddsGear: null,
    });
    location.onDayBegin(this.game);
  }

  /** @internal */
  beginDay(): void {
    for (const { location } of this.entries) location.onDayBegin(this.game);
  }

  /** @internal */
  views(): LocationView[] {
    const { entries } = this;
    const { gear } = this.game.itemManager;
    const views = new Array<LocationView>(entries.length);
    for (let index = 0; index < entries.length; index++) {
      const entry = entries[index] as ListedLocation;
      const { weather, fee } = entry.location;
      if (entry.oddsGear !== gear || entry.oddsWeather !== weather) this.askOdds(entry, gear);
      const { name, survival, minScrap, maxScrap } = entry;
      views[index] = { name, weather, fee, survival, minScrap, maxScrap };
    }
    return views;
  }

  private askOdds(entry: ListedLocation, gear: Gear): void {
    const { location } = entry;
    const { survival, minScrap, maxScrap } = location.odds(this.game);
    entry.survival = survival;
    entry.minScrap = minScrap;
    entry.maxScrap = maxScrap;
    entry.oddsWeather = location.weather;
    // The odds of a program's own location may turn on anything, so they are asked for every time.
    if (location instanceof Site || location instanceof Home) entry.oddsGear = gear;
  }

  /**
   * The `route` command: where `typed` leads.
   * @internal
   */
  route(typed: string): AbstractLocation | Refusal {
    if (typed === "") {
      const example = this.entries[1]?.name.toLowerCase();
      return refuse(`Route where? Try "route ${example}", or "locations" for the list.`);
    }
    const entry =
      this.entries.find(({ name }) => name === typed) ?? lookUp(typed, this.entries, "a location");
    return "location" in entry ? entry.location : entry;
  }
}
