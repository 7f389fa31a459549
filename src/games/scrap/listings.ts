// What `locations`, `store` and `inventory` print. The page draws these things itself.
import { line, type Passage, table } from "../../engine/passage.ts";
import type { Gear } from "./odds.ts";
import type { Item, ScrapRules } from "./rules.ts";
import type { ScrapView } from "./state.ts";
import { dollars, effectOf, funds, scrapRange } from "./units.ts";

export function locationsTable(view: ScrapView, { partyBonus }: ScrapRules): Passage {
  const rows = view.locations.map((place) => [
    place.name + (place.name === view.location ? " *" : ""),
    place.weather,
    dollars(place.fee),
    ...(place.maxScrap > 0 ? [`${place.survival}%`, scrapRange(place)] : ["-", "-"]),
  ]);
  return [
    table(["Location", "Weather", "Fee", "Survival", "Scrap"], "llrrr", rows),
    line(
      `* is your route. Figures are for one robot${partyBonus > 0 ? "; each in a larger party finds more" : ""}.`,
      "quiet",
    ),
  ];
}

export function storeTable(view: ScrapView, items: readonly Item[]): Passage {
  if (items.length === 0) return [line("The store has nothing for sale under these rules.")];
  const rows = items.map((item) => [
    item.name,
    view.items.includes(item.name) ? "owned" : dollars(item.price),
    effectOf(item),
  ]);
  const recovery = items.some((item) => item.recovery)
    ? " Recovery is the share of a broken robot's load that still arrives."
    : "";
  return [
    table(["Item", "Price", "Effect"], "lrl", rows),
    line(`The balance is ${dollars(view.balance)}.${recovery}`, "quiet"),
  ];
}

export function inventoryText(view: ScrapView, owned: readonly Item[], gear: Gear): Passage {
  const rows = owned.map((item) => [item.name, effectOf(item)]);
  return [
    rows.length > 0 ? table(["Item", "Effect"], "ll", rows) : line('You own no items. "store" lists them.'),
    line(`${funds(view)} Recovery is ${gear.recovery}%.`),
  ];
}
