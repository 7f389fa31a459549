import type { Outcome } from "../../engine/edition.ts";
import { GAP, type Line, line, type Passage, table } from "../../engine/passage.ts";
import { capitalised, count, listed } from "../../engine/wording.ts";
import { CYCLE_DAYS, type Expedition, here, ROBOTS, type ScrapEvent, type ScrapView } from "./state.ts";
import { effectOf, funds, scrapRange } from "./tables.ts";
import { days, dollars, everyRobot, robots } from "./units.ts";
import { BASE_RECOVERY, BEST_SURVIVAL, PARTY_FACTORS, WEATHERS } from "./world.ts";

export const PRIMER: readonly string[] = [
  `You run ${ROBOTS} salvage robots. Every ${CYCLE_DAYS} days your balance must reach a rising quota, or they are shut down.`,
  "Each day you land at one place. At a site, send robots out for scrap; some will break.",
  "If the last working robot breaks, the whole cargo is lost. All are repaired overnight.",
  "Cargo counts only once it is sold at Home, so keep a day for that.",
];

export function welcome(): Passage {
  return [
    line("Welcome to Scrap. The corporation is counting on you, and counting."),
    GAP,
    ...PRIMER.map((text) => line(`- ${text}`)),
  ];
}

export function rulesText(): Passage {
  const parties = listed(
    PARTY_FACTORS.map((factor) => `x${factor / 100}`),
    "and",
  );
  return [
    ...PRIMER.map((text) => line(text)),
    GAP,
    line(
      "Meeting the quota costs nothing, and the next is half as much again. Your score is the days survived.",
    ),
    line(`Each robot sent finds scrap from the site's range, times ${parties} in parties of 1 to ${ROBOTS}.`),
    line(
      `It then survives at the chance shown, never above ${BEST_SURVIVAL}%. If it breaks, ${BASE_RECOVERY}% of its load is still recovered.`,
    ),
    GAP,
    table(
      ["Weather (even odds)", "Effect"],
      "ll",
      Object.entries(WEATHERS).map(([name, factors]) => [name, effectOf(factors)]),
    ),
  ];
}

export function deadline(view: ScrapView): string {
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
  return [line(`Day ${view.day} (${deadline(view)})`, "heading"), line(`${funds(view)} ${where}`)];
}

function expeditionReport({ returned, scrap }: Expedition): string {
  return returned > 0
    ? `${robots(returned)} made it back and brought ${dollars(scrap)} worth of scrap.`
    : `0 robots made it back, but ${dollars(scrap)} worth of scrap was recovered.`;
}

function conditions(view: ScrapView): Line[] {
  const place = here(view);
  if (place.maxScrap === 0) return [];
  return [
    line(`${place.weather} today: ${place.survival}% survival, and ${scrapRange(place)} for a robot alone.`),
  ];
}

/** `wiped` says that the same move lost the cargo, so that `view` is already another day's. */
function tell(event: ScrapEvent, view: ScrapView, wiped: boolean): Line[] {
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
      return [
        line(
          `With nobody to load it, the whole cargo of ${dollars(event.amount)} is lost. The day is over.`,
          "bad",
        ),
      ];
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
      return [line(`You leave ${event.location}.`)];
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
    case "day-began":
      return [];
  }
}

export function narrate(events: readonly ScrapEvent[], view: ScrapView): Passage {
  const wiped = events.some(({ type }) => type === "cargo-lost");
  return events.flatMap((event) => tell(event, view, wiped));
}

export function quotasMet({ score }: Outcome): string {
  return `${count(score / CYCLE_DAYS - 1, "quota")} met`;
}

export function verdictText(view: ScrapView, outcome: Outcome): Passage {
  const unsold = view.cargo > 0 ? [line(`${dollars(view.cargo)} of cargo was never sold.`)] : [];
  return [
    line(
      `The robots are shut down. You survived ${days(outcome.score)}, with ${quotasMet(outcome)}.`,
      "heading",
    ),
    ...unsold,
  ];
}
