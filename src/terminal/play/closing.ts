// What is said when a game ends or the player leaves it.
import { gradeLine } from "../../coach/cost-words.ts";
import { playLink } from "../../engine/links.ts";
import type { Match } from "../../engine/match.ts";
import { drawing, GAP, line, type Passage } from "../../engine/passage.ts";
import { tellStreakAfter } from "../../history/progress.ts";
import { shareLines } from "../../history/share.ts";
import { show } from "../../node/io/screen.ts";
import { HINDSIGHT } from "../arguments/usage.ts";
import { costOrNull, openCosts } from "../files/progress.ts";
import { allResults } from "../files/results.ts";
import { asArgument, asPath } from "../io/shell-words.ts";
import { playCommand } from "./play-command.ts";

const NOT_SAVED = "Your latest moves are not saved.";

/** A command is never wrapped, since half of one cannot be pasted. */
function advice(words: string, command: string): Passage {
  return [drawing([`${words}: ${HINDSIGHT} ${command}`])];
}

/** What the choices cost and, for a daily challenge, the streak and the lines to share. */
async function standing(match: Match, key: string | undefined): Promise<Passage> {
  const { edition, marks } = match;
  const cost = await costOrNull(match);
  const results = key === undefined ? [] : allResults();
  const stored = results.find(({ file }) => file.name === key);
  if (cost && stored) {
    const costs = await openCosts();
    costs.note(stored.id, cost);
    await costs.save();
  }
  if (!marks.daily) return cost ? [line(`${gradeLine(edition, cost)}.`)] : [];
  const streak = stored ? [line(tellStreakAfter(match, results, Date))] : [];
  return [...streak, line("To share:", "quiet"), drawing(shareLines(match, cost)), GAP];
}

export interface Circumstances {
  /** A file, "" for the history, or null when the game is not saved. */
  readonly savedAs: string | null;
  /** The last move was to be saved, and could not be. */
  readonly failed: boolean;
  /** Its name in the history, if it is there. */
  readonly key: string | undefined;
  readonly interactive: boolean;
  readonly rulesPath: string | undefined;
}

export async function showClosing(
  match: Match,
  { savedAs, failed, key, interactive, rulesPath }: Circumstances,
): Promise<void> {
  const onSave = (command: string): string => (savedAs ? `${command} ${asPath(savedAs)}` : command);
  if (!match.outcome) {
    const left = [line(`You leave the game.${failed ? ` ${NOT_SAVED}` : ""}`, "quiet")];
    return show(savedAs === null ? left : advice("The game is saved. To go on", onSave("resume")));
  }
  // A seed that cannot be typed is carried by a link.
  const again = playCommand(match, rulesPath) ?? `resume ${asArgument(playLink(match))}`;
  show([
    GAP,
    ...(failed ? [line(NOT_SAVED, "warning")] : []),
    ...(await standing(match, key)),
    ...advice("For the same luck again", again),
    ...(savedAs !== null && !interactive ? advice("For skill and luck", onSave("review")) : []),
  ]);
}
