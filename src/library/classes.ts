import { HAMMURABI } from "../games/hammurabi/editions.ts";
import { Hammurabi as HammurabiRules } from "../games/hammurabi/hammurabi.ts";
import { SCRAP } from "../games/scrap/editions.ts";
import { Game as ScrapRules } from "../games/scrap/game.ts";
import { connect, type GameOptions } from "./console.ts";
import { checkOptions, seedFrom } from "./options.ts";

// The rules may touch neither the console nor the system's randomness, so their defaults are added here.

/** Ten years as ruler of Sumer. `await new Hammurabi().playGame()` plays on the console. */
export class Hammurabi extends HammurabiRules {
  constructor(options: GameOptions = {}) {
    super(HAMMURABI, seedFrom(options));
    // A subclass may well take options of its own.
    if (new.target === Hammurabi) checkOptions("Hammurabi", options, ["seed", "io"]);
    connect(this, options.io);
  }
}

/** A game of Scrap. `await new Game().playGame()` plays on the console. */
export class Game extends ScrapRules {
  constructor(options: GameOptions = {}) {
    super(SCRAP, seedFrom(options));
    if (new.target === Game) checkOptions("Game", options, ["seed", "io"]);
    connect(this, options.io);
  }
}
