import { notAMove } from "../../engine/commands.ts";
import { readNumber } from "../../engine/numbers.ts";
import { isRefusal, type Refusal, refuse } from "../../engine/refusal.ts";
import { firstWord, lookUp, tidy } from "../../engine/words.ts";
import { COMMANDS } from "./commands.ts";
import type { Game } from "./game.ts";
import type { AbstractLocation } from "./locations.ts";
import { dollars, robots } from "./units.ts";
import type { Item } from "./world.ts";

/** A move that has been read and makes sense now. `move` is how saves spell it. */
export type Order = { readonly move: string } & (
  | { readonly verb: "start" | "leave" }
  | { readonly verb: "route"; readonly location: AbstractLocation }
  | { readonly verb: "buy"; readonly item: Item }
  | { readonly verb: "send" | "sell"; readonly amount: number }
);

function readStart(game: Game): Order | Refusal {
  if (game.phase === "landed") return refuse('You have already landed. Use "leave" to end the day.');
  const { location, balance } = game;
  if (location.fee <= balance) return { verb: "start", move: "start" };
  return refuse(
    `Landing at ${location.name()} costs ${dollars(location.fee)}, and the balance is ${dollars(balance)}. Pick another route.`,
  );
}

function readSend(game: Game, typed: string): Order | Refusal {
  if (game.phase === "orbiting")
    return refuse('You are still in orbit. Use "route" to pick a site, and "start" to land.');
  if (typed === "") return refuse(`Send how many? Try "send 1". You have ${robots(game.robots)} working.`);
  const amount = readNumber(typed, { unit: "robot", max: game.robots });
  if (isRefusal(amount)) return amount;
  if (amount < 1) return refuse("An expedition takes at least 1 robot.");
  if (amount > game.robots) return refuse(`You have only ${robots(game.robots)} working.`);
  return { verb: "send", amount, move: `send ${amount}` };
}

function readSell(game: Game, typed: string): Order | Refusal {
  if (game.phase === "orbiting")
    return refuse('You are still in orbit. Use "route home", and "start" to land.');
  const amount = typed === "" ? game.cargo : readNumber(typed, { unit: "dollar", max: game.cargo });
  if (isRefusal(amount)) return amount;
  if (amount === game.cargo) return { verb: "sell", amount, move: "sell" };
  if (amount < 1) return refuse(`The least you can sell is ${dollars(1)}.`);
  if (amount > game.cargo)
    return refuse(`You cannot sell more than you carry: the cargo is ${dollars(game.cargo)}.`);
  return { verb: "sell", amount, move: `sell ${amount}` };
}

/** For a line that is no command: the one that was probably meant by "3" at a site or "go foundry" in orbit. */
function adviceOn(game: Game, word: string, rest: string): string {
  if (game.phase === "landed" && game.location.odds(game).maxScrap > 0 && /^[1-4]$/.test(word))
    return `Try "send ${word}".`;
  const place = game.locationManager.route(rest || word);
  return isRefusal(place) ? 'Type "help" for the list.' : `Try "route ${place.name()}".`;
}

/** Reads a line as a move, changing nothing. */
export function readOrder(game: Game, typed: string): Order | Refusal {
  const [word, rest] = firstWord(tidy(typed));
  const command = lookUp(word, COMMANDS, "a command", () => adviceOn(game, word, rest));
  if (isRefusal(command)) return command;
  if (rest !== "" && !command.argument) {
    const advice = command.name === "start" ? ' Use "route" to pick the place first.' : "";
    return refuse(`"${command.name}" takes nothing after it.${advice}`);
  }
  switch (command.name) {
    case "route": {
      const location = game.locationManager.route(rest);
      return isRefusal(location) ? location : { verb: "route", location, move: `route ${location.name()}` };
    }
    case "buy": {
      const item = game.itemManager.choose(rest);
      return isRefusal(item) ? item : { verb: "buy", item, move: `buy ${item.name}` };
    }
    case "start":
      return readStart(game);
    case "send":
      return readSend(game, rest);
    case "sell":
      return readSell(game, rest);
    case "leave":
      return game.phase === "landed"
        ? { verb: "leave", move: "leave" }
        : refuse('You are in orbit. Use "start" to land first.');
    default:
      return notAMove(command);
  }
}
