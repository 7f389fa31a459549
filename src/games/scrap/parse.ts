import { notAMove } from "../../engine/commands.ts";
import { readNumber } from "../../engine/numbers.ts";
import { isRefusal, type Refusal, refuse } from "../../engine/refusal.ts";
import { firstWord, lookUp, tidy } from "../../engine/typed-input.ts";
import { type Action, buy, LEAVE, route, type ScrapEdition, SELL_ALL, START, send } from "./actions.ts";
import { COMMANDS } from "./commands.ts";
import type { LocationManager } from "./location-manager.ts";
import type { Company } from "./locations.ts";
import { dollars, robots } from "./units.ts";

/** What reading a move needs of a `Game`. */
interface Position extends Company {
  readonly edition: ScrapEdition;
  readonly locationManager: LocationManager;
}

/** Why a command cannot be given in orbit, or on the ground. */
function wrongTime(game: Position, verb: string): Refusal | null {
  if (game.phase === "landed") {
    if (verb === "route") return refuse('You have landed for today. Use "leave" first, then pick a route.');
    return verb === "start" ? refuse('You have already landed. Use "leave" to end the day.') : null;
  }
  if (verb === "send")
    return refuse('You are still in orbit. Use "route" to pick a site, and "start" to land.');
  if (verb === "sell") return refuse('You are still in orbit. Use "route home", and "start" to land.');
  return verb === "leave" ? refuse('You are in orbit. Use "start" to land first.') : null;
}

/** Why the balance, the robots or the cargo do not allow a move. */
function beyondMeans(game: Position, action: Action): Refusal | null {
  switch (action.verb) {
    case "start": {
      const { location, balance } = game;
      if (location.fee <= balance) return null;
      return refuse(
        `Landing at ${location.name()} costs ${dollars(location.fee)}, and the balance is ${dollars(balance)}. Pick another route.`,
      );
    }
    case "send":
      if (action.robots < 1) return refuse("An expedition takes at least 1 robot.");
      return action.robots > game.robots ? refuse(`You have only ${robots(game.robots)} working.`) : null;
    case "sell":
      if (action.amount === undefined) return null;
      if (action.amount < 1) return refuse(`The least you can sell is ${dollars(1)}.`);
      if (action.amount <= game.cargo) return null;
      return refuse(`You cannot sell more than you carry: the cargo is ${dollars(game.cargo)}.`);
    case "buy": {
      const item = game.itemManager.choose(action.name);
      return isRefusal(item) ? item : null;
    }
    default:
      return null;
  }
}

/** For a line that is no command: the one that was probably meant by "3" at a site or "go foundry" in orbit. */
function adviceOn(game: Position, word: string, rest: string): string {
  const help = 'Type "help" for the list.';
  if (game.phase === "landed") {
    const party = /^[1-9]$/.test(word) && Number(word) <= game.parameters.robots;
    return party && game.location.odds(game).maxScrap > 0 ? `Try "send ${word}".` : help;
  }
  const place = game.locationManager.route(rest || word);
  return isRefusal(place) ? help : `Try "route ${place.name()}".`;
}

function readArgument(game: Position, verb: string, typed: string): Action | Refusal {
  if (verb === "route") {
    const location = game.locationManager.route(typed);
    return isRefusal(location) ? location : route(location.name());
  }
  if (verb === "buy") {
    const item = game.itemManager.choose(typed);
    return isRefusal(item) ? item : buy(item.name);
  }
  if (verb === "send") {
    if (typed === "") return refuse(`Send how many? Try "send 1". You have ${robots(game.robots)} working.`);
    const party = readNumber(typed, { unit: "robot", max: game.robots });
    return isRefusal(party) ? party : send(party);
  }
  const amount = typed === "" ? game.cargo : readNumber(typed, { unit: "dollar", max: game.cargo });
  if (isRefusal(amount)) return amount;
  return amount === game.cargo ? SELL_ALL : { verb: "sell", amount };
}

/** Reads a line as people type it: in any case, with any spacing, and with names cut short. */
function readTyped(game: Position, typed: string): Action | Refusal {
  const [word, rest] = firstWord(tidy(typed));
  const command = lookUp(word, COMMANDS, "a command", () => adviceOn(game, word, rest));
  if (isRefusal(command)) return command;
  if (command.argument) return wrongTime(game, command.name) ?? readArgument(game, command.name, rest);
  if (rest !== "") {
    const advice = command.name === "start" ? ' Use "route" to pick the place first.' : "";
    return refuse(`"${command.name}" takes nothing after it.${advice}`);
  }
  if (command.name === "start") return START;
  return command.name === "leave" ? LEAVE : notAMove(command);
}

/** Reads a line as a move that the rules allow now, changing nothing. */
export function parseMove(game: Position, typed: string): Action | Refusal {
  const action = game.edition.spelledMoves.get(typed) ?? readTyped(game, typed);
  if (isRefusal(action)) return action;
  return wrongTime(game, action.verb) ?? beyondMeans(game, action) ?? action;
}
