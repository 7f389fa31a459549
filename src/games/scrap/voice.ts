import type { Scale, Voice } from "../../engine/voice.ts";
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

function describeMove(view: ScrapView, move: string): string {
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

export const VOICE: Voice<ScrapView, ScrapEvent, string> = {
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
  describeMove: (view, _prompt, move) => describeMove(view, move),
  shareLine: (_view, outcome) =>
    `${"✓".repeat(outcome.score / CYCLE_DAYS - 1)}✗ ${days(outcome.score)}, ${quotasMet(outcome)}`,
};
