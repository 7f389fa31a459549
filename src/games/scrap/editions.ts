import type { Presets } from "../../engine/descriptor.ts";
import type { RuleSet } from "../../engine/edition.ts";
import type { ScrapEdition } from "./actions.ts";
import { spell, spelledMoves } from "./actions.ts";
import { botsFor } from "./bots.ts";
import { COMMANDS } from "./commands.ts";
import { Game } from "./game.ts";
import { SPRINT_RULES, STANDARD_RULES } from "./presets.ts";
import type { ScrapRules } from "./rules.ts";
import type { ScrapCard } from "./suggestion.ts";
import { voiceFor } from "./voice.ts";

export function scrapEdition(
  ruleSet: RuleSet<ScrapRules>,
  loadCard?: () => Promise<ScrapCard>,
): ScrapEdition {
  const rules = ruleSet.parameters;
  const edition: ScrapEdition = {
    ...ruleSet,
    game: "scrap",
    title: "Scrap",
    tagline: "Send robots to salvage against a rising quota.",
    verdicts: rules.days === null ? ["shut-down"] : ["shut-down", "retired"],
    topScore: null,
    kinds: ["site", "store", "party", "stopping", "selling"],
    commands: COMMANDS,
    voice: voiceFor(rules),
    bots: botsFor(rules),
    plainBot: "careful",
    spell,
    spelledMoves: spelledMoves(rules),
    start: (seed) => new Game(edition, seed),
    loadCard,
    loadCoach: async (tables) => (await import("./coach/coach.ts")).coachFrom(rules, await tables(edition)),
    loadSolver: async () => (await import("./coach/solver/solver.ts")).solverFor(edition),
  };
  return edition;
}

export const SCRAP: ScrapEdition = scrapEdition(
  {
    rules: "standard",
    rulesTagline: "Four robots, six sites, six items.",
    rulesVersion: 1,
    parameters: STANDARD_RULES,
  },
  async () => (await import("./cards/standard.ts")).STANDARD_CARD,
);

export const SPRINT: ScrapEdition = scrapEdition(
  {
    rules: "sprint",
    rulesTagline: "Twelve days, for the highest balance.",
    rulesVersion: 1,
    parameters: SPRINT_RULES,
  },
  async () => (await import("./cards/sprint.ts")).SPRINT_CARD,
);

export const PRESETS: Presets = { editions: [SCRAP, SPRINT], featured: SPRINT, puzzles: [SPRINT, SCRAP] };
