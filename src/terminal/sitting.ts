import { DEFAULT_RULES, editionTitle } from "../engine/edition.ts";
import type { Match } from "../engine/match.ts";
import { GAP, line, type Passage } from "../engine/passage.ts";
import { Session } from "../engine/session.ts";
import { markNames, shareLines } from "../engine/share.ts";
import { converse } from "../games/conversations.ts";
import { inHistory } from "./files/places.ts";
import type { Destinations, Saving } from "./files/saving.ts";
import { askYesOrNo } from "./io/ask.ts";
import type { Input } from "./io/input.ts";
import { JsonPort } from "./io/json-port.ts";
import { show } from "./io/screen.ts";
import { TextPort } from "./io/text-port.ts";
import { HINDSIGHT } from "./usage.ts";

export interface Sitting extends Destinations {
  readonly input: Input;
  readonly json?: boolean;
}

/** Text as it would be typed in a shell. Double quotes work in the most shells. */
export function asArgument(text: string): string {
  if (/^[\w./:@+-]+$/.test(text)) return text;
  return /["$`!]/.test(text) ? `'${text.replaceAll("'", "'\\''")}'` : `"${text}"`;
}

/** "Hurkle (grid), seed 42 (practice)". */
export function headingOf({ edition, seed, marks }: Match): string {
  const notes = [...(marks.daily ? [`daily challenge for ${marks.daily}`] : []), ...markNames(marks)];
  return `${editionTitle(edition)}, seed ${asArgument(seed)}${notes.length > 0 ? ` (${notes.join(", ")})` : ""}`;
}

function opening(match: Match, { input }: Sitting): Passage {
  const keys = input.interactive ? " Tab completes, and Enter takes any [suggestion]." : "";
  const resumed = match.moves.length > 0 && !match.outcome;
  return [
    line(headingOf(match), "heading"),
    line(
      match.outcome ? "This game is already over." : `Type "help" for commands, or "exit" to leave.${keys}`,
      "quiet",
    ),
    ...(resumed ? [GAP, line("Here is where you left off.")] : match.outcome ? [] : [GAP]),
  ];
}

function closing(match: Match, savedAs: string | null, { input }: Sitting): Passage {
  const { edition, seed, marks, outcome } = match;
  const command = (name: string): string => `${HINDSIGHT} ${name}${savedAs ? ` ${asArgument(savedAs)}` : ""}`;
  if (!outcome)
    return [
      line(
        savedAs === null ? "You leave the game." : `The game is saved. To go on: ${command("resume")}`,
        "quiet",
      ),
    ];
  const rules = edition.rules === DEFAULT_RULES ? "" : ` --rules ${edition.rules}`;
  return [
    GAP,
    ...(marks.daily ? [line("To share:", "quiet"), ...shareLines(match).map((text) => line(text)), GAP] : []),
    line(
      `For the same luck again: ${HINDSIGHT} play ${edition.game}${rules} --seed ${asArgument(seed)}`,
      "quiet",
    ),
    ...(savedAs !== null && !input.interactive
      ? [line(`For skill and luck: ${command("review")}`, "quiet")]
      : []),
  ];
}

/** Plays one game, saving it as it goes. False when the player leaves, which ends the whole run. */
export async function sit(match: Match, sitting: Sitting): Promise<boolean> {
  const { json, history, file, from } = sitting;
  let savingCode: typeof import("./files/saving.ts") | undefined;
  let saving: Saving | undefined;
  // The code that saves is loaded with the first answer, to keep the first prompt quick.
  async function loadSaving(): Promise<void> {
    if (history || file !== undefined || from) savingCode ??= await import("./files/saving.ts");
  }
  function keep(): void {
    if (savingCode) saving ??= new savingCode.Saving(match, sitting);
    saving?.save();
  }
  const input: Input = {
    interactive: sitting.input.interactive,
    read: (prompt, complete) => sitting.input.read(prompt, complete).finally(loadSaving),
    release: () => sitting.input.release(),
  };
  const session = new Session(match, keep);

  if (file !== undefined) await loadSaving().then(keep);
  if (json) {
    const port = new JsonPort(match, input);
    converse(session, port);
    port.send({});
    return (await match.playGame()) !== null;
  }
  show(opening(match, sitting));
  converse(session, new TextPort(match, input));
  const outcome = await match.playGame();
  const resumedAs = from && (inHistory(from.path) ? "" : from.path);
  show(closing(match, saving ? saving.savedAs : (resumedAs ?? null), sitting));
  return outcome !== null && (!input.interactive || (await offerReview(match, input)));
}

async function offerReview(match: Match, input: Input): Promise<boolean> {
  show([GAP]);
  const wanted = await askYesOrNo(input, "See how much was skill and how much was luck?", true);
  if (wanted) await (await import("./commands/review.ts")).showReview(match);
  return wanted !== null;
}
