import { COMMON_COMMANDS, type Command } from "../../engine/commands.ts";
import type { Presets } from "../../engine/descriptor.ts";
import type { RuleSet } from "../../engine/edition.ts";
import { botsFor } from "./bots.ts";
import { Hammurabi, type HammurabiEdition } from "./hammurabi.ts";
import { Hammurabi1978 } from "./hammurabi-1978.ts";
import { MERCHANT_RULES, RULES_OF_1978, type Rules, STANDARD_RULES } from "./rules.ts";
import type { HammurabiCard } from "./suggestion.ts";
import { termOf } from "./units.ts";
import { MOST_STARS, VERDICTS } from "./verdict.ts";
import { voiceFor } from "./voice.ts";

const COMMANDS: readonly Command[] = [
  { name: "max", summary: "The largest possible answer." },
  { name: "all", summary: "The same, but when feeding: enough for everyone." },
  ...COMMON_COMMANDS,
];

export function editionOf(ruleSet: RuleSet<Rules>): HammurabiEdition {
  const rules = ruleSet.parameters;
  const Ruler = rules.style === "1978" ? Hammurabi1978 : Hammurabi;
  const edition: HammurabiEdition = {
    ...ruleSet,
    game: "hammurabi",
    title: "Hammurabi",
    tagline: `Rule a city for ${termOf(rules)}.`,
    verdicts: VERDICTS,
    topScore: MOST_STARS,
    kinds: ["land", "food", "seed"],
    commands: COMMANDS,
    voice: voiceFor(rules),
    bots: botsFor(rules),
    plainBot: "steward",
    ...(!ruleSet.rulesFile && {
      loadCard: async () => (await import("./card.ts")).CARDS[ruleSet.rules] as HammurabiCard,
    }),
    spell: String,
    start: (seed) => new Ruler(edition, seed),
    loadCoach: async (tables) => (await import("./coach/coach.ts")).loadCoach(edition, tables),
    loadSolver: async () => (await import("./coach/solver/solver.ts")).solverFor(edition),
  };
  return edition;
}

export const HAMMURABI: HammurabiEdition = editionOf({
  rules: "standard",
  rulesTagline: "Costly seed and hard choices.",
  rulesVersion: 1,
  parameters: STANDARD_RULES,
});

export const HAMMURABI_1978: HammurabiEdition = editionOf({
  rules: "1978",
  rulesTagline: "The book version: cheap seed, wilder prices.",
  rulesVersion: 1,
  parameters: RULES_OF_1978,
});

export const MERCHANT: HammurabiEdition = editionOf({
  rules: "merchant",
  rulesTagline: "No plague, and nobody may starve: buy low, sell high.",
  rulesVersion: 1,
  parameters: MERCHANT_RULES,
});

export const PRESETS: Presets = {
  editions: [HAMMURABI, HAMMURABI_1978, MERCHANT],
  featured: HAMMURABI,
  puzzles: [HAMMURABI, MERCHANT],
};
