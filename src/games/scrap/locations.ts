import type { Random } from "../../engine/random.ts";
import { pick } from "../../engine/random.ts";
import { type Refusal, refuse } from "../../engine/refusal.ts";
import type { ItemManager } from "./item-manager.ts";
import { type Odds, oddsAt, recovered } from "./odds.ts";
import { HOME, type ScrapRules, type SiteRules } from "./rules.ts";
import { type Expedition, type ScrapView, WEATHERS, Weather } from "./state.ts";
import { dollars } from "./units.ts";

/** Nothing when a command was carried out, and otherwise the reason why not. */
// biome-ignore lint/suspicious/noConfusingVoidType: a subclass's method that returns nothing has the type void
export type Handled = Refusal | void;

/** What a location sees of its `Game`. */
export interface Company {
  readonly day: number;
  readonly quota: number;
  readonly balance: number;
  readonly cargo: number;
  readonly robots: number;
  readonly phase: ScrapView["phase"];
  readonly location: AbstractLocation;
  readonly random: Random;
  readonly itemManager: ItemManager;
  /** @internal */
  readonly parameters: ScrapRules;
  cashIn(amount: number, proceeds?: number): void;
  finishExpedition(expedition: Expedition): void;
}

export interface LocationOptions {
  /** Paid at each landing. 0 unless given. */
  readonly fee?: number;
  /** Shown on landing. */
  readonly welcome?: string;
  /** Other names that `route` accepts. */
  readonly aliases?: readonly string[];
}

/** A place to land. A subclass says what `send` and `sell` do there. */
export abstract class AbstractLocation {
  readonly fee: number;
  readonly aliases: readonly string[];
  /** Today's weather. */
  weather: Weather = Weather.Clear;
  private readonly title: string;
  private readonly greeting: string;

  constructor(
    name: string,
    { fee = 0, welcome = `Welcome to ${name}.`, aliases = [] }: LocationOptions = {},
  ) {
    this.title = name;
    this.fee = fee;
    this.greeting = welcome;
    this.aliases = aliases;
  }

  name(): string {
    return this.title;
  }

  /** The words shown on landing. */
  welcome(): string {
    return this.greeting;
  }

  /** Called at each dawn, in registration order. Draws the day's weather. */
  onDayBegin(game: Company): void {
    this.weather = pick(WEATHERS, game.random.fraction());
  }

  /** Today's figures for one robot, as `locations` lists them. */
  odds(_game: Company): Odds {
    return { survival: 100, minScrap: 0, maxScrap: 0 };
  }

  /** Handles `sell`, for an amount from $1 to the whole cargo, or 0 when it is empty. To refuse, return a reason. */
  abstract sellCargo(game: Company, amount: number): Handled;

  /** Handles `send`, for 1 to all of the working robots. To refuse, return a reason before drawing any luck. */
  abstract sendEmployees(game: Company, count: number): Handled;
}

/** The corporation, which buys scrap and has none. */
export class Home extends AbstractLocation {
  constructor() {
    super(HOME.name, {
      aliases: HOME.aliases,
      welcome: "Welcome Home. The corporation values you, and will now value your scrap.",
    });
  }

  override onDayBegin(): void {
    this.weather = Weather.Clear;
  }

  sellCargo(game: Company, amount: number): Handled {
    if (amount === 0)
      return refuse(`There is nothing to sell: the cargo is ${dollars(0)}. Salvage at a site first.`);
    game.cashIn(amount);
  }

  sendEmployees(): Refusal {
    return refuse('There is no scrap at Home. Use "sell" here, or "leave" and route to a site tomorrow.');
  }
}

/** A place with scrap, and the dangers that go with it. */
export class Site extends AbstractLocation {
  private readonly site: SiteRules;

  constructor(site: SiteRules) {
    super(site.name, site);
    this.site = site;
  }

  override odds(game: Company): Odds {
    return oddsAt(game.parameters, this.site, this.weather, game.itemManager.gear, 1);
  }

  sellCargo(): Refusal {
    return refuse('Scrap sells only at Home. Use "leave", then "route home" and "start".');
  }

  sendEmployees(game: Company, count: number): void {
    const { gear } = game.itemManager;
    const { survival, minScrap, maxScrap } = oddsAt(game.parameters, this.site, this.weather, gear, count);
    let returned = 0;
    let scrap = 0;
    for (let robot = 0; robot < count; robot++) {
      const load = game.random.between(minScrap, maxScrap);
      const survived = game.random.chance(survival);
      if (survived) returned++;
      scrap += survived ? load : recovered(load, gear);
    }
    game.finishExpedition({ sent: count, returned, scrap });
  }
}
