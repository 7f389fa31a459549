import { GAP, line, type Passage, table } from "../../engine/passage.ts";
import type { Manual } from "../../engine/voice.ts";
import { listed } from "../../engine/wording.ts";
import type { ScrapEdition } from "./actions.ts";
import { partiesOf } from "./actions.ts";
import { partyFactor } from "./odds.ts";
import { dayHeading, primer } from "./reports.ts";
import type { ScrapRules } from "./rules.ts";
import type { ScrapView } from "./state.ts";
import { effectOf } from "./units.ts";

export function welcome(rules: ScrapRules): Passage {
  return [
    line("Welcome to Scrap. The corporation is counting on you, and counting."),
    GAP,
    ...primer(rules).map((text) => line(`- ${text}`)),
  ];
}

function quotaRule({ quotaGrowth, quotaDays, days }: ScrapRules): string {
  const growth = { 0: "the same", 50: "half as much again" }[quotaGrowth] ?? `${quotaGrowth}% more`;
  const next = quotaDays < (days ?? Infinity) ? `, and the next is ${growth}` : "";
  const score = days === null ? "the days survived" : `the balance after day ${days}, or at a missed quota`;
  return `Meeting the quota costs nothing${next}. Your score is ${score}.`;
}

function rulesText(rules: ScrapRules): Passage {
  const parties = listed(
    partiesOf(rules.robots).map((party) => `x${partyFactor(rules, party) / 100}`),
    "and",
  );
  const bonus = `, times ${parties} in parties of 1 to ${rules.robots}`;
  const load = rules.recovery > 0 ? `${rules.recovery}% of its load is still recovered` : "its load is lost";
  return [
    ...primer(rules).map((text) => line(text)),
    GAP,
    line(quotaRule(rules)),
    line(`Each robot sent finds scrap from the site's range${rules.partyBonus > 0 ? bonus : ""}.`),
    line(`It then survives at the chance shown, never above ${rules.bestSurvival}%. If it breaks, ${load}.`),
    GAP,
    table(
      ["Weather (even odds)", "Effect"],
      "ll",
      Object.entries(rules.weather).map(([name, factors]) => [name, effectOf(factors)]),
    ),
  ];
}

export function scrapManual({ parameters }: ScrapEdition): Manual<ScrapView> {
  return { rules: () => rulesText(parameters), status: dayHeading };
}
