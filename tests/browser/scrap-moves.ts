import type { Step } from "../../src/engine/replay.ts";
import {
  type Action,
  dayAtHome,
  givingUp,
  landingAt,
  legalActions,
  spell,
} from "../../src/games/scrap/actions.ts";
import { carefulAction } from "../../src/games/scrap/bots.ts";
import { STANDARD_RULES } from "../../src/games/scrap/presets.ts";
import { HOME } from "../../src/games/scrap/rules.ts";
import type { ScrapView } from "../../src/games/scrap/state.ts";
import { homeIsPointless, isHopeless } from "../../src/games/scrap/warnings.ts";
import { type Moves, YES } from "./hands.ts";

/** Uses every kind of move, and then salvages no more, which keeps the game short. */
function spendthrift(view: ScrapView): Action {
  if (isHopeless(view)) return givingUp(view)[0] as Action;
  if (view.day <= 4) return carefulAction(STANDARD_RULES, view);
  const purchase = view.day === 5 && legalActions(view).find(({ verb }) => verb === "buy");
  if (purchase) return purchase;
  if (view.phase === "landed")
    return view.day === 5 ? { verb: "send", robots: view.robots } : { verb: "leave" };
  const site = view.locations[1]?.name ?? HOME.name;
  return landingAt(view, site)[0] as Action;
}

const button = (text: string): string =>
  `//button[not(@disabled)][starts-with(normalize-space(), "${text}")]`;

/** The control to tap for a move, and all the moves that it makes. */
function tapFor(view: ScrapView, action: Action): [xpath: string, makes: readonly Action[]] {
  if (action.verb === "buy")
    return [`//button[starts-with(@aria-label, "Buy the ${action.name}")]`, [action]];
  if (isHopeless(view)) return [button("End the game"), givingUp(view)];
  if (action.verb === "send") return [button(`Send ${action.robots}`), [action]];
  if (action.verb === "leave") return [button("Leave"), [action]];
  if (action.verb === "sell") return [button("Sell all"), [action, { verb: "leave" }]];
  const place = action.verb === "route" ? action.name : view.location;
  return [
    `//*[@class="chart"]${button(place)}`,
    place === HOME.name ? dayAtHome(view) : landingAt(view, place),
  ];
}

export const SCRAP_MOVES: Moves = {
  bot: (view) => spell(spendthrift(view as ScrapView)),
  async gesture(hands, steps) {
    const all = steps as readonly Step<ScrapView, unknown, Action>[];
    const [xpath, makes] = tapFor(steps[0].view as ScrapView, steps[0].action as Action);
    const wanted = all.slice(0, makes.length).map(({ action }) => spell(action));
    if (wanted.join() !== makes.map(spell).join())
      throw new Error(
        `No tap makes "${wanted.join(", ")}" alone. The nearest makes "${makes.map(spell).join(", ")}".`,
      );
    await hands.click(xpath);
    if (xpath.includes(HOME.name) && homeIsPointless(steps[0].view as ScrapView)) await hands.click(YES);
    return makes.length;
  },
};
