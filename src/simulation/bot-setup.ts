import type { Edition, GameSetup } from "../engine/edition.ts";

/** What a bot is told of the rules that it plays under, as a copy. */
export function setupOf({ game, rules, rulesFile, parameters }: Edition): GameSetup {
  return structuredClone({ game, rules, ...(rulesFile && { rulesFile }), parameters });
}
