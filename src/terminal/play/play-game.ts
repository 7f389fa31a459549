// One game at the prompt, from its heading to the offer of a review.
import { dailyDate } from "../../engine/daily.ts";
import type { Edition } from "../../engine/edition.ts";
import type { Match } from "../../engine/match.ts";
import { GAP, line, type Passage } from "../../engine/passage.ts";
import { freshSeed } from "../../engine/seeds.ts";
import { Session } from "../../engine/session.ts";
import { converse } from "../../games/conversations.ts";
import { keysAt } from "../../history/store.ts";
import { askYesOrNo } from "../../node/io/ask.ts";
import type { Input } from "../../node/io/input.ts";
import { show } from "../../node/io/screen.ts";
import { TextPort } from "../../node/io/text-port.ts";
import { prepareCoach } from "../../node/prepare-coach.ts";
import { FILE_NAMES, pathOf } from "../files/history-paths.ts";
import type { Destinations, Saving } from "../files/saving.ts";
import { JsonPort } from "../io/json-port.ts";
import type { Whereabouts } from "../reports/review.ts";
import { headingOf } from "./heading.ts";
import { leaving } from "./leaving.ts";

export interface PlayOptions {
  /** A game that is played on a terminal enters the history, and one from a pipe does not. */
  readonly input: Input;
  readonly json?: boolean;
  readonly file?: Destinations["file"];
  /** The rules file as the player named it, for the commands that play the seed again. */
  readonly rulesPath?: string | undefined;
  /** The file or link that the player named. */
  readonly source?: string | undefined;
}

function opening(match: Match, input: Input): Passage {
  const heading = line(headingOf(match), "heading");
  if (match.outcome) return [heading, line("This game is already over.", "quiet")];
  const suggests = match.marks.unaided ? "" : ", and Enter takes any [suggestion]";
  const keys = input.interactive ? ` Tab completes${suggests}.` : "";
  return [
    heading,
    line(`Type "help" for commands, or "exit" to leave.${keys}`, "quiet"),
    GAP,
    ...(match.actions.length > 0 && match.marks.savedAt ? [line("Here is where you left off.")] : []),
  ];
}

async function offerReview(match: Match, input: Input, where: Whereabouts): Promise<boolean> {
  show([GAP]);
  const wanted = await askYesOrNo(input, "See how much was skill and how much was luck?", true);
  if (wanted) await (await import("../commands/review.ts")).showReview(match, where);
  return wanted !== null;
}

/** Plays one game, saving it as it goes. False when the player leaves, which ends the whole run. */
export async function playGame(
  match: Match,
  history: Destinations["history"],
  options: PlayOptions,
): Promise<boolean> {
  const { json, file } = options;
  let savingCode: typeof import("../files/saving.ts") | undefined;
  let saving: Saving | undefined;
  // The code that saves is loaded with the first answer, to keep the first prompt quick.
  async function loadSaving(): Promise<void> {
    if (history || file) savingCode ??= await import("../files/saving.ts");
  }
  function save(): void {
    if (savingCode) saving ??= new savingCode.Saving(match, { history, file });
    saving?.save();
  }
  const input: Input = {
    interactive: options.input.interactive,
    read: (prompt, complete) => options.input.read(prompt, complete).finally(loadSaving),
    release: () => options.input.release(),
  };
  if (file?.text === null) await loadSaving().then(save);

  const port = json ? new JsonPort(match, input) : new TextPort(match, input);
  const conversation = converse(new Session(match, save), port);
  if (port instanceof JsonPort) port.send({});
  else show(opening(match, input));
  await prepareCoach(match, input.interactive);
  const outcome = await conversation.hold();
  if (saving?.fileIsMissing && !input.interactive) process.exitCode = 1;
  if (json) return outcome !== null;

  const resumedAs = file?.path ?? (typeof history === "object" && history.isStored ? "" : null);
  const savedAs = saving ? saving.savedAs : resumedAs;
  const failed = saving?.savedAs === null;
  if (!outcome) {
    show(leaving(match.edition, savedAs, failed));
    return false;
  }
  const rulesPath = options.rulesPath ?? file?.path ?? (saving?.key && pathOf(saving.key));
  const { showClosing } = await import("./closing.ts");
  await showClosing(match, { savedAs, failed, key: saving?.key, interactive: input.interactive, rulesPath });
  if (!input.interactive) return true;
  return offerReview(match, input, { source: history ? undefined : options.source, rulesPath });
}

/** Plays a seed. On a terminal, an unfinished first try at it is taken up, and a later try is practice. */
export async function playSeed(fresh: Match, options: PlayOptions): Promise<boolean> {
  const { interactive } = options.input;
  fresh.marks.daily ??= dailyDate(fresh);
  const playedBefore = (interactive || fresh.marks.daily !== null) && keysAt(FILE_NAMES, fresh).length > 0;
  if (playedBefore && interactive) {
    const game = (await import("../files/history.ts")).HISTORY.open(fresh);
    return playGame(game.match, game, options);
  }
  fresh.marks.practice ||= playedBefore;
  return playGame(fresh, interactive, options);
}

/** Offers new games until the player has had enough. False when they leave, rather than say no. */
export async function playAgain(edition: Edition, { input, rulesPath }: PlayOptions): Promise<boolean> {
  for (;;) {
    const again = await askYesOrNo(input, "Play again?", false);
    if (!again) return again !== null;
    show([GAP]);
    if (!(await playSeed(edition.start(freshSeed(Math.random)), { input, rulesPath }))) return false;
  }
}
