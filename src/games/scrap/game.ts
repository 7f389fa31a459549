import type { Edition, Move, Prompt } from "../../engine/edition.ts";
import { Match } from "../../engine/match.ts";
import type { Random } from "../../engine/random.ts";
import { isRefusal, type Refusal } from "../../engine/refusal.ts";
import { luckOf } from "../../engine/seeds.ts";
import { legalMoves } from "./bots.ts";
import { ItemManager } from "./item-manager.ts";
import { LocationManager } from "./location-manager.ts";
import { type AbstractLocation, type Handled, Home, Site } from "./locations.ts";
import { type Order, readOrder } from "./orders.ts";
import {
  CYCLE_DAYS,
  type Expedition,
  FIRST_BALANCE,
  FIRST_QUOTA,
  nextQuota,
  ROBOTS,
  type ScrapEvent,
  type ScrapView,
} from "./state.ts";
import { ITEMS, SITES } from "./world.ts";

/** A game of Scrap. It keeps the books and the calendar, and hands each command to whoever handles it. */
export class Game extends Match<ScrapView, ScrapEvent, string> {
  readonly locationManager: LocationManager = new LocationManager(this);
  readonly itemManager: ItemManager = new ItemManager(this, ITEMS);
  private readonly books = { day: 1, quota: FIRST_QUOTA, balance: FIRST_BALANCE, cargo: 0, robots: ROBOTS };
  private landed = false;
  private route: AbstractLocation = new Home();
  private generator: Random;
  /** What the move under way has done so far. */
  private events: ScrapEvent[] = [];

  /** @internal */
  constructor(edition: Edition<ScrapView, ScrapEvent, string>, seed: string) {
    super(edition, seed);
    this.generator = luckOf(seed, this.day);
    this.locationManager.registerLocation(this.route);
    for (const plan of SITES) this.locationManager.registerLocation(new Site(plan));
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
    return {
      day,
      daysLeft: CYCLE_DAYS - ((day - 1) % CYCLE_DAYS),
      quota,
      balance,
      cargo,
      robots,
      phase: this.phase,
      location: this.route.name(),
      items: this.itemManager.owned.map(({ name }) => name),
      store: this.itemManager.items.map(({ name, price }) => ({ name, price })),
      locations: this.locationManager.views(),
    };
  }

  get prompt(): Prompt | null {
    return this.over ? null : { id: "command" };
  }

  /** @internal */
  override get customised(): string | null {
    return this.locationManager.locations.length === SITES.length + 1
      ? null
      : "It has a location of its own.";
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
  legalActions(): string[] {
    return legalMoves(this.view);
  }

  /** @internal */
  protected parse(move: Move): string | Refusal {
    const order = readOrder(this, String(move));
    return isRefusal(order) ? order : order.move;
  }

  /** @internal */
  protected carryOut(move: string): ScrapEvent[] | Refusal {
    const order = readOrder(this, move);
    if (isRefusal(order)) return order;
    this.events = [];
    const refusal = this.dispatch(order);
    if (isRefusal(refusal)) return refusal;
    return this.events;
  }

  private dispatch(order: Order): Handled {
    switch (order.verb) {
      case "send":
        return this.route.sendEmployees(this, order.amount);
      case "sell":
        return this.route.sellCargo(this, order.amount);
      case "route":
        this.route = order.location;
        this.events.push({ type: "routed", location: this.route.name(), fee: this.route.fee });
        break;
      case "buy":
        this.books.balance -= order.item.price;
        this.itemManager.deliver(order.item);
        this.events.push({ type: "bought", item: order.item.name, price: order.item.price });
        break;
      case "start":
        this.books.balance -= this.route.fee;
        this.landed = true;
        this.events.push({
          type: "landed",
          location: this.route.name(),
          fee: this.route.fee,
          welcome: this.route.welcome(),
        });
        break;
      case "leave":
        this.events.push({ type: "left", location: this.route.name() });
        this.endDay();
    }
  }

  private endDay(): void {
    const { books } = this;
    if (books.day % CYCLE_DAYS === 0) {
      const { quota } = books;
      if (books.balance < quota) {
        this.events.push({ type: "quota-missed", quota });
        this.end({ verdict: "shut-down", score: books.day });
        return;
      }
      books.quota = nextQuota(quota);
      this.events.push({ type: "quota-met", quota, nextQuota: books.quota });
    }
    books.day++;
    books.robots = ROBOTS;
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
