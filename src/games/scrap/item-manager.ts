import { isRefusal, type Refusal, refuse } from "../../engine/refusal.ts";
import { lookUp } from "../../engine/typed-input.ts";
import { type Gear, gearOf } from "./odds.ts";
import type { Item, ScrapRules } from "./rules.ts";
import type { ScrapView } from "./state.ts";
import { dollars } from "./units.ts";

interface Buyer {
  readonly balance: number;
  readonly cargo: number;
  /** @internal */
  readonly parameters: ScrapRules;
}

/** Keeps a game's items and which of them are owned, for `store` and `inventory`, and handles `buy`. */
export class ItemManager {
  /** Everything that the store sells. */
  readonly items: readonly Item[];
  private readonly game: Buyer;
  private readonly bought: Item[] = [];
  private effect: Gear;

  /** Each `Game` makes its own, as `game.itemManager`. */
  constructor(game: Buyer, items: readonly Item[]) {
    this.game = game;
    this.items = items;
    this.effect = gearOf(game.parameters, []);
  }

  /** In the order of buying. */
  get owned(): readonly Item[] {
    return this.bought;
  }

  /**
   * The joint effect of what is owned.
   * @internal
   */
  get gear(): Gear {
    return this.effect;
  }

  /** @internal */
  views(): ScrapView["store"] {
    const { items } = this;
    const views = new Array<ScrapView["store"][number]>(items.length);
    for (let index = 0; index < items.length; index++) {
      const { name, price } = items[index] as Item;
      views[index] = { name, price };
    }
    return views;
  }

  /**
   * The item that `typed` names, if it can be bought now.
   * @internal
   */
  choose(typed: string): Item | Refusal {
    const [first] = this.items;
    if (!first) return refuse("The store has nothing for sale under these rules.");
    if (typed === "")
      return refuse(`Buy what? Try "buy ${first.name.toLowerCase()}", or "store" for the list.`);
    const item = this.items.find(({ name }) => name === typed) ?? lookUp(typed, this.items, "in the store");
    if (isRefusal(item)) return item;
    if (this.bought.includes(item))
      return refuse(`You already own the ${item.name}, and one is all it takes.`);
    const { balance, cargo } = this.game;
    if (item.price <= balance) return item;
    const advice = cargo > 0 ? " Cargo counts only once it is sold at Home." : "";
    return refuse(
      `The ${item.name} costs ${dollars(item.price)}, and the balance is ${dollars(balance)}.${advice}`,
    );
  }

  /**
   * The `buy` command, once the game has paid.
   * @internal
   */
  deliver(item: Item): void {
    this.bought.push(item);
    this.effect = gearOf(this.game.parameters, this.bought);
  }
}
