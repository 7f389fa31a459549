import type { Outcome } from "../../engine/edition.ts";
import { type Line, line, type Passage } from "../../engine/passage.ts";
import { capitalised, count } from "../../engine/wording.ts";
import type { ScrapRules } from "./rules.ts";
import { type Expedition, here, type ScrapEvent, type ScrapView } from "./state.ts";
import { days, dollars, everyRobot, funds, placeName, robots, scrapRange } from "./units.ts";

export function primer(rules: ScrapRules): string[] {
  const term = rules.days === null ? "" : ` for ${days(rules.days)}, and your score is the final balance`;
  const when = rules.quotaDays >= (rules.days ?? Infinity) ? "At the end" : `Every ${days(rules.quotaDays)}`;
  const rises = rules.quotaGrowth > 0 && rules.quotaDays < (rules.days ?? Infinity);
  return [
    `You run ${rules.robots} salvage robots${term}. ${when} your balance must reach a ${rises ? "rising " : ""}quota, or they are shut down.`,
    "Each day you land at one place. At a site, send robots out for scrap; some will break.",
    "If the last working robot breaks, the whole cargo is lost. All are repaired overnight.",
    "Cargo counts only once it is sold at Home, so keep a day for that.",
  ];
}

/** "Day 3", or "Day 3 of 12" in a fixed term. */
export function dayName({ day, lastDay }: ScrapView): string {
  return lastDay ? `Day ${day} of ${lastDay}` : `Day ${day}`;
}

export function deadline(view: ScrapView): string {
  // Beside "Day 3 of 12", "2 days left" would be read as the end of the game.
  if (view.lastDay && view.day < view.lastDay)
    return view.daysLeft === 1
      ? "the quota is due tonight"
      : `the quota is due after day ${view.day + view.daysLeft - 1}`;
  return view.daysLeft === 1
    ? "last day: the quota is due tonight"
    : `${days(view.daysLeft)} left, counting today`;
}

export function dayHeading(view: ScrapView): Passage {
  const place = here(view);
  const where =
    view.phase === "orbiting"
      ? `Route: ${place.name}, fee ${dollars(place.fee)}.`
      : `Landed at ${place.name}, with ${robots(view.robots)} working.`;
  return [line(`${dayName(view)} (${deadline(view)})`, "heading"), line(`${funds(view)} ${where}`)];
}

function expeditionReport({ returned, scrap }: Expedition): string {
  if (returned > 0) return `${robots(returned)} made it back and brought ${dollars(scrap)} worth of scrap.`;
  return `0 robots made it back${scrap > 0 ? `, but ${dollars(scrap)} worth of scrap was recovered` : ""}.`;
}

export function conditions(view: ScrapView): Line[] {
  const place = here(view);
  if (place.maxScrap === 0) return [];
  return [
    line(`${place.weather} today: ${place.survival}% survival, and ${scrapRange(place)} for a robot alone.`),
  ];
}

/** The event's amount takes in what the last wrecks held, which the player never saw aboard. */
function lossReport(lost: number, fromWrecks: number): string {
  const aboard = lost - fromWrecks;
  if (aboard === 0) return "With nobody to load the ship, the day ends with nothing.";
  const wrecks = fromWrecks > 0 ? `, and so is the ${dollars(fromWrecks)} in the wrecks` : "";
  return `With nobody to load it, the whole cargo of ${dollars(aboard)} is lost${wrecks}. The day is over.`;
}

/** `wiped` is the trip, if the same move lost the cargo, so that `view` is already another day's. */
function tell(event: ScrapEvent, view: ScrapView, wiped: Expedition | undefined): Line[] {
  switch (event.type) {
    case "routed": {
      const short =
        event.fee > view.balance ? ` The balance of ${dollars(view.balance)} does not cover it.` : "";
      return [
        line(
          `Route set to ${event.location}. Landing ${event.fee > 0 ? `costs ${dollars(event.fee)}` : "is free"}.${short}`,
        ),
      ];
    }
    case "landed": {
      const paid =
        event.fee > 0
          ? [line(`You pay the ${dollars(event.fee)} fee, leaving ${dollars(view.balance)}.`)]
          : [];
      return [...paid, line(event.welcome, "heading"), ...conditions(view)];
    }
    case "expedition": {
      const broken = event.sent - event.returned;
      if (wiped)
        return [line(`${capitalised(everyRobot(broken))} broke down: 0 robots made it back.`, "bad")];
      return [
        line(expeditionReport(event), broken === 0 ? "good" : "plain"),
        line(
          `${broken > 0 ? `${broken} broke down. ` : ""}${robots(view.robots)} working, cargo ${dollars(view.cargo)}.`,
        ),
      ];
    }
    case "cargo-lost":
      return [line(lossReport(event.amount, wiped?.scrap ?? 0), "bad")];
    case "sold":
      return [
        line(
          `You sell ${dollars(event.amount)} worth of scrap${event.proceeds === event.amount ? "" : ` for ${dollars(event.proceeds)}`}. ${funds(view)}`,
          "good",
        ),
      ];
    case "bought":
      return [
        line(`You buy the ${event.item} for ${dollars(event.price)}, leaving ${dollars(view.balance)}.`),
      ];
    case "left":
      return [line(`You leave ${placeName(event.location)}.`)];
    case "quota-met":
      return [
        line(
          `You met the ${dollars(event.quota)} quota, and keep the money. The next is ${dollars(event.nextQuota)}.`,
          "good",
        ),
      ];
    case "quota-missed":
      return [
        line(`The balance of ${dollars(view.balance)} misses the ${dollars(event.quota)} quota.`, "bad"),
      ];
    case "term-ended":
      return [line(`You met the last quota, of ${dollars(event.quota)}.`, "good")];
    case "day-began":
      return [];
  }
}

export function narrate(events: readonly ScrapEvent[], view: ScrapView): Passage {
  const lost = events.some(({ type }) => type === "cargo-lost");
  const wiped = lost ? events.find((event) => event.type === "expedition") : undefined;
  return events.flatMap((event) => tell(event, view, wiped));
}

/** For a game that has ended in `view`. */
export function quotasMet(rules: ScrapRules, view: ScrapView, { verdict }: Outcome): number {
  return Math.ceil(view.day / rules.quotaDays) - (verdict === "retired" ? 0 : 1);
}

function ending(rules: ScrapRules, view: ScrapView, outcome: Outcome): string {
  if (rules.days === null)
    return `The robots are shut down. You survived ${days(view.day)}, with ${count(quotasMet(rules, view, outcome), "quota")} met.`;
  const fate =
    outcome.verdict === "retired"
      ? `retire after ${days(view.day)}`
      : `are shut down on day ${view.day} of ${rules.days}`;
  return `The robots ${fate}. Your final balance is ${dollars(outcome.score)}.`;
}

export function verdictText(rules: ScrapRules, view: ScrapView, outcome: Outcome): Passage {
  const unsold = view.cargo > 0 ? [line(`${dollars(view.cargo)} of cargo was never sold.`)] : [];
  return [line(ending(rules, view, outcome), "heading"), ...unsold];
}
