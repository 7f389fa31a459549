import { DEFAULT_RULES, type Edition } from "../../engine/edition.ts";
import { HINDSIGHT } from "../arguments/usage.ts";

/** A command line about a built-in set's card, or about one rule of it. */
export function onCard(
  command: "card" | "learn" | "puzzle",
  { game, rules }: Edition,
  rule?: string,
): string {
  const flags = [rules !== DEFAULT_RULES && `--rules ${rules}`, rule !== undefined && `--lesson ${rule}`];
  return [HINDSIGHT, command, game, ...flags].filter(Boolean).join(" ");
}
