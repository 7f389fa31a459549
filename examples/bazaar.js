// Scrap with one more place to land. Play it with:
//   node examples/bazaar.js [SEED]
import { AbstractLocation, Game, Weather } from "hindsight-games";

/** Buys scrap as Home does, but for less, and has a little of its own lying about. */
class Bazaar extends AbstractLocation {
  constructor() {
    super("Bazaar", {
      fee: 10,
      welcome: "Welcome to the Bazaar. Everything is for sale, so watch your robots.",
    });
  }

  /** It has a roof. */
  onDayBegin() {
    this.weather = Weather.Clear;
  }

  odds() {
    return { survival: 60, minScrap: 5, maxScrap: 15 };
  }

  sellCargo(game, amount) {
    if (amount === 0) return { refusal: "The traders laugh at your empty hold." };
    game.cashIn(amount, Math.floor((amount * 80) / 100));
  }

  // All luck comes from game.random, so that a seed still gives the same game.
  sendEmployees(game, count) {
    const { survival, minScrap, maxScrap } = this.odds();
    let returned = 0;
    let scrap = 0;
    for (let robot = 0; robot < count; robot++) {
      if (game.random.chance(survival)) {
        returned++;
        scrap += game.random.between(minScrap, maxScrap);
      }
    }
    game.finishExpedition({ sent: count, returned, scrap });
  }
}

const game = new Game({ seed: process.argv[2] });
game.locationManager.registerLocation(new Bazaar());
await game.playGame();
