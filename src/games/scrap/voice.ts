import type { Scale, Voice } from "../../engine/voice.ts";
import { count } from "../../engine/wording.ts";
import type { Action } from "./actions.ts";
import { narrate, primer, quotasMet, verdictText } from "./reports.ts";
import type { ScrapRules } from "./rules.ts";
import type { ScrapEvent, ScrapView } from "./state.ts";
import { days, dollars, everyRobot, placeName, robots } from "./units.ts";
import { warningFor } from "./warnings.ts";

const IN_DAYS: Scale = {
  step: 0.1,
  score: days,
  level: (value) => `${value.toFixed(1)} days`,
  prospect: (level) => `averages ${level}`,
  change: (size) => `${size.toFixed(1)} days`,
  result: ({ score }) => days(score),
};

const IN_DOLLARS: Scale = {
  step: 1,
  score: dollars,
  level: (value) => dollars(Math.round(value)),
  prospect: (level) => `averages ${level}`,
  change: (size) => dollars(Math.round(size)),
  result: ({ score, verdict }) => `${dollars(score)}${verdict === "retired" ? "" : " (shut down)"}`,
};

export function describeMove(view: ScrapView, action: Action): string {
  switch (action.verb) {
    case "route":
      return `head for ${placeName(action.name)}`;
    case "start":
      return `land at ${placeName(view.location)}`;
    case "send":
      return `send ${action.robots < view.robots ? robots(action.robots) : everyRobot(view.robots)}`;
    case "sell":
      return action.amount === undefined ? "sell the cargo" : `sell ${dollars(action.amount)} of the cargo`;
    case "buy":
      return `buy the ${action.name}`;
    case "leave":
      return `leave ${placeName(view.location)}`;
  }
}

export function scaleOf({ days }: ScrapRules): Scale {
  return days === null ? IN_DAYS : IN_DOLLARS;
}

export function voiceFor(rules: ScrapRules): Voice<ScrapView, ScrapEvent, Action> {
  const scale = scaleOf(rules);
  return {
    primer: primer(rules),
    answers: 'A day goes "route NAME", "start", "send N" as often as you dare, then "leave".',
    scale,
    chanceEvents: ["expedition", "day-began"],
    narrate,
    verdict: (view, outcome) => verdictText(rules, view, outcome),
    warning: (view, _prompt, action) => warningFor(view, action),
    moment: (view) => `Day ${view.day}`,
    describeMove: (view, _prompt, action) => describeMove(view, action),
    prepares: ({ verb }) => verb === "route",
    shareLine(view, outcome) {
      const met = quotasMet(rules, view, outcome);
      const ticks = `${"✓".repeat(met)}${outcome.verdict === "retired" ? "" : "✗"}`;
      return `${ticks} ${scale.score(outcome.score)}, ${count(met, "quota")} met`;
    },
  };
}
