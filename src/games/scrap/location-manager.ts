import { type Refusal, refuse } from "../../engine/refusal.ts";
import { lookUp, type Named, nameKey } from "../../engine/words.ts";
import type { Game } from "./game.ts";
import { AbstractLocation } from "./locations.ts";
import type { LocationView } from "./state.ts";

interface Entry extends Named {
  readonly location: AbstractLocation;
}

/** Keeps a game's locations in registration order, for `locations`, and handles `route`. */
export class LocationManager {
  private readonly game: Game;
  private readonly entries: Entry[] = [];
  private readonly keys = new Set<string>();

  /** Each `Game` makes its own, as `game.locationManager`. */
  constructor(game: Game) {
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
    if (typeof name !== "string" || nameKey(name) === "") throw new TypeError("A location needs a name.");
    if (!Number.isInteger(location.fee) || location.fee < 0) {
      throw new RangeError(`The fee for ${name} must be a whole number of dollars, 0 or more.`);
    }
    const keys = [name, ...location.aliases].map(nameKey);
    const taken = keys.find((key) => this.keys.has(key));
    if (taken !== undefined) throw new RangeError(`There is already a location called "${taken}".`);
    for (const key of keys) this.keys.add(key);
    this.entries.push({ name, aliases: location.aliases, location });
    location.onDayBegin(this.game);
  }

  /** @internal */
  beginDay(): void {
    for (const { location } of this.entries) location.onDayBegin(this.game);
  }

  /** @internal */
  views(): LocationView[] {
    const { entries, game } = this;
    const views = new Array<LocationView>(entries.length);
    for (let index = 0; index < entries.length; index++) {
      const { name, location } = entries[index] as Entry;
      const { survival, minScrap, maxScrap } = location.odds(game);
      views[index] = { name, weather: location.weather, fee: location.fee, survival, minScrap, maxScrap };
    }
    return views;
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
