import type { Edition, Prompt } from "../engine/edition.ts";
import { Match } from "../engine/match.ts";
import { editionFor, type OwnGame } from "./editions.ts";
import { checkOptions, seedFrom } from "./options.ts";

/** A position as a bot knows it: a JSON line, or a module's `setup` together with its view and prompt. */
export interface Position<View extends object = object> {
  readonly game: string | OwnGame;
  readonly rules?: string | undefined;
  readonly rulesFile?: object | undefined;
  readonly view: View;
  readonly prompt: Prompt | null;
}

interface FreshLuckOptions {
  /** The same seed brings the same luck. A bot gives its `random()`, so that its games can be repeated. */
  readonly seed?: string | number | undefined;
}

const IS_A_COPY = "It is a copy of a position, with fresh luck.";

/** A bot asks for thousands of copies, and reading a rules file takes far longer than making one. */
const editions = new WeakMap<object, Edition>();

function editionAt({ game, rules, rulesFile }: Position): Edition {
  if (!rulesFile)
    return editionFor(game, typeof game === "object" || rules === "standard" ? undefined : rules);
  const edition = editions.get(rulesFile) ?? editionFor(game, rulesFile);
  editions.set(rulesFile, edition);
  return edition;
}

/**
 * A match that stands where this one does, with luck of its own from here on. It is made from the view alone, so
 * nothing of the real game's future is in it. It can be played, but not saved, hinted or reviewed.
 */
export function withFreshLuck<Played extends Match>(match: Played, options?: FreshLuckOptions): Played;
export function withFreshLuck<View extends object>(
  position: Position<View>,
  options?: FreshLuckOptions,
): Match<View>;
export function withFreshLuck(from: Match | Position, options: FreshLuckOptions = {}): Match {
  if (!from?.view || !from.game)
    throw new TypeError("withFreshLuck takes a match, or a position as { game, rules, view, prompt }.");
  checkOptions("withFreshLuck", options, ["seed"]);
  const { view, prompt } = from;
  if (!prompt) throw new Error("The game is over, so it has no luck to come.");
  const customised = from instanceof Match ? from.customised : null;
  if (customised && customised !== IS_A_COPY)
    throw new Error(`A custom world cannot be copied. ${customised}`);
  const copy = (from instanceof Match ? from.edition : editionAt(from)).start(seedFrom(options));
  copy.standAt(view, prompt);
  return Object.defineProperty(copy, "customised", { value: IS_A_COPY });
}
