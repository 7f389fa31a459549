// A save holds a seed and moves, and the coach knows only the rules. Both need a game that no program has changed.
import type { Match } from "../../engine/match.ts";
import type { LocationManager } from "./location-manager.ts";
import { type Company, Home, Site } from "./locations.ts";

interface World extends Match, Company {
  readonly locationManager: LocationManager;
}

/** The methods in which a subclass or an assignment could put a rule of its own. */
const GAME_RULES = ["cashIn", "finishExpedition"] as const;
const LOCATION_RULES = ["onDayBegin", "odds", "sellCargo", "sendEmployees"] as const;

/** For each game, the same moves under the plain rules. It is kept, so that asking after every move stays cheap. */
const twins = new WeakMap<World, World>();

function standing({ view, outcome, itemManager }: World): string {
  return JSON.stringify([view, outcome, itemManager.items]);
}

function matchesItsTwin(game: World, start: () => World): boolean {
  const twin = twins.get(game) ?? start();
  twins.set(game, twin);
  for (const action of game.actions.slice(twin.actions.length))
    if (twin.play(game.edition.spell(action)).refusal !== null) return false;
  return standing(twin) === standing(game);
}

/** Why the seed and moves no longer make this game, or null. `plain` has the methods of a game left as it is. */
export function customisation(game: World, plain: World, start: () => World): string | null {
  const { locations } = game.locationManager;
  if (locations.length !== game.parameters.sites.length + 1) return "It has a location of its own.";
  const replaced = GAME_RULES.find((method) => game[method] !== plain[method]);
  if (replaced) return `It has its own ${replaced}.`;
  for (const [index, location] of locations.entries()) {
    const { prototype } = index === 0 ? Home : Site;
    const own = LOCATION_RULES.find((method) => location[method] !== prototype[method]);
    if (own) return `${location.name()} has its own ${own}.`;
  }
  return matchesItsTwin(game, start) ? null : "Its figures were changed by something other than its moves.";
}
