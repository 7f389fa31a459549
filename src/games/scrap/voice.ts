import type { Scale, Voice } from "../../engine/edition.ts";
import { listed } from "../../engine/wording.ts";
import { firstWord } from "../../engine/words.ts";
import { dayHeading, narrate, PRIMER, quotasMet, rulesText, verdictText } from "./reports.ts";
import { CYCLE_DAYS, type ScrapEvent, type ScrapView } from "./state.ts";
import { days, dollars, everyRobot, robots } from "./units.ts";
import { quotaWarning } from "./warnings.ts";

const SCALE: Scale = {
  step: 0.1,
  score: days,
  level: (value) => `${value.toFixed(1)} days`,
  prospect: (level) => `averages ${level}`,
  change: (size) => `${size.toFixed(1)} days`,
  result: ({ score }) => days(score),
};

function deed(view: ScrapView, move: string): string {
  const [verb, rest] = firstWord(move);
  const the = (place: string): string => (place === view.locations[0]?.name ? place : `the ${place}`);
  switch (verb) {
    case "route":
      return `head for ${the(rest)}`;
    case "start":
      return `land at ${the(view.location)}`;
    case "send":
      return Number(rest) < view.robots ? `send ${robots(Number(rest))}` : `send ${everyRobot(view.robots)}`;
    case "sell":
      return rest === "" ? "sell the cargo" : `sell ${dollars(Number(rest))} of the cargo`;
    case "buy":
      return `buy the ${rest}`;
    default:
      return `leave ${the(view.location)}`;
  }
}

function fortune(events: readonly ScrapEvent[], view: ScrapView): string {
  for (const event of events.toReversed()) {
    if (event.type === "cargo-lost")
      return `every robot broke, and ${dollars(event.amount)} of cargo was lost`;
    if (event.type === "expedition")
      return `${event.returned} of ${robots(event.sent)} came back, and the haul was ${dollars(event.scrap)}`;
  }
  // The weather that matters is at the richest sites within the balance.
  const sites = view.locations.filter(({ fee }) => fee <= view.balance).slice(-3);
  return `day ${view.day} dawned ${listed(
    sites.map(({ name, weather }) => `${weather.toLowerCase()} at the ${name}`),
    "and",
  )}`;
}

export const VOICE: Voice<ScrapView, ScrapEvent> = {
  primer: PRIMER,
  answers: 'A day goes "route NAME", "start", "send N" as often as you dare, then "leave".',
  scale: SCALE,
  chanceEvents: ["expedition", "day-began"],
  rules: rulesText,
  status: dayHeading,
  narrate,
  verdict: verdictText,
  warning: (view, _prompt, move) => quotaWarning(view, move),
  moment: (view) => `Day ${view.day}`,
  deed: (view, _prompt, move) => deed(view, move),
  fortune,
  boast: (_view, outcome) =>
    `${"✓".repeat(outcome.score / CYCLE_DAYS - 1)}✗ ${days(outcome.score)}, ${quotasMet(outcome)}`,
};
