// What is said when a game ends or the player leaves it.
import { DEFAULT_RULES } from "../engine/edition.ts";
import { playLink } from "../engine/links.ts";
import type { Match } from "../engine/match.ts";
import { drawing, GAP, line, type Passage } from "../engine/passage.ts";
import { typedSeed } from "../engine/seeds.ts";
import { shareLines } from "../engine/share.ts";
import { printable } from "../engine/wording.ts";
import { show } from "../node/io/screen.ts";
import type { PlayOptions } from "./play-game.ts";
import { asArgument, asFlag, asPath } from "./shell-words.ts";
import { HINDSIGHT } from "./usage.ts";

/** A command is never wrapped, since half of one cannot be pasted. */
function advice(words: string, command: string): Passage {
  return [drawing([`${words}: ${HINDSIGHT} ${command}`])];
}

/** A seed that cannot be typed, or rules whose file is unknown, are carried by a link. */
function sameLuck(match: Match, rulesPath: string | undefined): string {
  const { edition, seed } = match;
  const rules = edition.rulesFile ? rulesPath : edition.rules;
  if (rules === undefined || printable(typedSeed(seed)) !== seed)
    return `resume ${asArgument(playLink(match))}`;
  const flags = [...(rules === DEFAULT_RULES ? [] : [asFlag("rules", rules)]), asFlag("seed", seed)];
  return `play ${edition.game} ${flags.join(" ")}`;
}

/** `savedAs` is a file, "" for the history, or null when the game is not saved. */
export async function showClosing(
  match: Match,
  savedAs: string | null,
  { input, rulesPath }: PlayOptions,
): Promise<void> {
  const onSave = (command: string): string => (savedAs ? `${command} ${asPath(savedAs)}` : command);
  if (!match.outcome) {
    const left = [line("You leave the game.", "quiet")];
    return show(savedAs === null ? left : advice("The game is saved. To go on", onSave("resume")));
  }
  show([
    GAP,
    ...(match.marks.daily ? [line("To share:", "quiet"), drawing(shareLines(match)), GAP] : []),
    ...advice("For the same luck again", sameLuck(match, rulesPath)),
    ...(savedAs !== null && !input.interactive ? advice("For skill and luck", onSave("review")) : []),
  ]);
}
