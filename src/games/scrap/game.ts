import type { Move, Prompt } from "../../engine/edition.ts";
import { Match } from "../../engine/match.ts";
import type { Random } from "../../engine/random.ts";
import { isRefusal, type Refusal } from "../../engine/refusal.ts";
import { luckOf } from "../../engine/seeds.ts";
import { type Action, legalActions, type ScrapEdition } from "./actions.ts";
import { deadlineOf, finalScore, nextQuota } from "./calendar.ts";
import { customisation } from "./customised.ts";
import { ItemManager } from "./item-manager.ts";
import { LocationManager } from "./location-manager.ts";
import { type AbstractLocation, type Company, type Handled, Home, Site } from "./locations.ts";
import { parseMove } from "./parse.ts";
import type { Item, ScrapRules } from "./rules.ts";
import type { Expedition, ScrapEvent, ScrapView } from "./state.ts";

/** A game of Scrap. It keeps the books and the calendar, and hands each command to whoever handles it. */
export class Game extends Match<ScrapView, ScrapEvent, Action> implements Company {
  /** @internal */
  declare readonly edition: ScrapEdition;
  /** @internal */
  readonly parameters: ScrapRules;
  readonly locationManager: LocationManager = new LocationManager(this);
  readonly itemManager: ItemManager;
  private readonly books: { day: number; quota: number; balance: number; cargo: number; robots: number };
  /** The day on whose night the quota is due. */
  private deadline: number;
  private landed = false;
  private route: AbstractLocation = new Home();
  private generator: Random;
  /** What the move under way has done so far. */
  private events: ScrapEvent[] = [];

  /** @internal */
  constructor(edition: ScrapEdition, seed: string) {
    super(edition, seed);
    this.parameters = edition.parameters;
    const { quota, balance, robots, sites, items } = this.parameters;
    this.books = { day: 1, quota, balance, cargo: 0, robots };
    this.deadline = deadlineOf(this.parameters, 1);
    // Copies, so that a program which changes one game's store changes no other's.
    this.itemManager = new ItemManager(
      this,
      items.map((item) => ({ ...item })),
    );
    this.generator = luckOf(seed, 1);
    this.locationManager.registerLocation(this.route);
    for (const site of sites) this.locationManager.registerLocation(new Site(site));
  }

  get day(): number {
    return this.books.day;
  }

  get quota(): number {
    return this.books.quota;
  }

  get balance(): number {
    return this.books.balance;
  }

  get cargo(): number {
    return this.books.cargo;
  }

  /** Those that work. */
  get robots(): number {
    return this.books.robots;
  }

  get phase(): ScrapView["phase"] {
    return this.landed ? "landed" : "orbiting";
  }

  /** The place being orbited or landed on. */
  get location(): AbstractLocation {
    return this.route;
  }

  /** The game's one generator. It is seeded anew each dawn, so that no choice changes tomorrow's weather. */
  get random(): Random {
    return this.generator;
  }

  get view(): ScrapView {
    const { day, quota, balance, cargo, robots } = this.books;
    const view: ScrapView = {
      day,
      daysLeft: this.deadline - day + 1,
      quota,
      balance,
      cargo,
      robots,
      phase: this.phase,
      location: this.route.name(),
      items: this.itemManager.owned.map(({ name }) => name),
      store: this.itemManager.views(),
      locations: this.locationManager.views(),
    };
    if (this.parameters.days !== null) view.lastDay = this.parameters.days;
    return view;
  }

  get prompt(): Prompt | null {
    return this.over ? null : { id: "command" };
  }

  /** @internal */
  override get customised(): string | null {
    return customisation(this, Game.prototype, () => new Game(this.edition, this.seed));
  }

  /** For `sellCargo`: takes `amount` from the cargo and adds `proceeds` to the balance. */
  cashIn(amount: number, proceeds: number = amount): void {
    checkWhole("The amount sold", amount, this.cargo);
    checkWhole("The proceeds", proceeds);
    this.books.cargo -= amount;
    this.books.balance += proceeds;
    this.events.push({ type: "sold", amount, proceeds });
  }

  /** For `sendEmployees`: books the result. If no robot still works, the cargo is lost and the day ends. */
  finishExpedition({ sent, returned, scrap }: Expedition): void {
    checkWhole("The number of robots sent", sent, this.robots);
    checkWhole("The number of robots returned", returned, sent);
    checkWhole("The scrap", scrap);
    const { books } = this;
    books.robots -= sent - returned;
    books.cargo += scrap;
    this.events.push({ type: "expedition", sent, returned, scrap });
    if (books.robots > 0) return;
    this.events.push({ type: "cargo-lost", amount: books.cargo });
    books.cargo = 0;
    this.endDay();
  }

  /** @internal */
  override standAt({ day, quota, balance, cargo, robots, ...view }: ScrapView): void {
    Object.assign(this.books, { day, quota, balance, cargo, robots });
    this.deadline = deadlineOf(this.parameters, day);
    this.landed = view.phase === "landed";
    for (const [index, location] of this.locationManager.locations.entries()) {
      location.weather = view.locations[index]?.weather ?? location.weather;
      if (location.name() === view.location) this.route = location;
    }
    for (const name of view.items)
      this.itemManager.deliver(this.itemManager.items.find((item) => item.name === name) as Item);
  }

  /** @internal */
  legalActions(): Action[] {
    return legalActions(this.view);
  }

  /** @internal */
  protected parse(move: Move): Action | Refusal {
    return parseMove(this, String(move));
  }

  /** @internal */
  protected carryOut(action: Action): ScrapEvent[] | Refusal {
    this.events = [];
    const refusal = this.dispatch(action);
    return isRefusal(refusal) ? refusal : this.events;
  }

  private dispatch(action: Action): Handled {
    switch (action.verb) {
      case "send":
        return this.route.sendEmployees(this, action.robots);
      case "sell":
        return this.route.sellCargo(this, action.amount ?? this.books.cargo);
      case "route":
        return this.setRoute(action.name);
      case "buy":
        return this.purchase(action.name);
      case "start":
        return this.touchDown();
      case "leave":
        this.events.push({ type: "left", location: this.route.name() });
        this.endDay();
    }
  }

  private setRoute(name: string): Handled {
    const location = this.locationManager.route(name);
    if (isRefusal(location)) return location;
    this.route = location;
    this.events.push({ type: "routed", location: location.name(), fee: location.fee });
  }

  private purchase(name: string): Handled {
    const item = this.itemManager.choose(name);
    if (isRefusal(item)) return item;
    this.books.balance -= item.price;
    this.itemManager.deliver(item);
    this.events.push({ type: "bought", item: item.name, price: item.price });
  }

  private touchDown(): void {
    const { route } = this;
    this.books.balance -= route.fee;
    this.landed = true;
    this.events.push({ type: "landed", location: route.name(), fee: route.fee, welcome: route.welcome() });
  }

  private endDay(): void {
    const { books, parameters } = this;
    const { day, quota, balance } = books;
    if (day === this.deadline) {
      const met = balance >= quota;
      if (!met || day === parameters.days) {
        this.events.push({ type: met ? "term-ended" : "quota-missed", quota });
        this.end({ verdict: met ? "retired" : "shut-down", score: finalScore(parameters, day, balance) });
        return;
      }
      books.quota = nextQuota(parameters, quota);
      this.deadline = deadlineOf(parameters, day + 1);
      this.events.push({ type: "quota-met", quota, nextQuota: books.quota });
    }
    books.day++;
    books.robots = parameters.robots;
    this.landed = false;
    this.generator = luckOf(this.seed, books.day);
    this.locationManager.beginDay();
    this.events.push({ type: "day-began", day: books.day });
  }
}

/** A custom location's slip should stop there, not turn up later as NaN in the books. */
function checkWhole(what: string, amount: number, most: number = Number.MAX_SAFE_INTEGER): void {
  if (!Number.isInteger(amount) || amount < 0 || amount > most) {
    throw new RangeError(`${what} must be a whole number from 0 to ${most}, not ${amount}.`);
  }
}
