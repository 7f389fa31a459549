import type { FunctionComponent } from "preact";
import type { Edition } from "../../engine/edition.ts";
import type { Link } from "../../engine/links.ts";
import type { Match } from "../../engine/match.ts";
import { isRefusal, type Refusal } from "../../engine/refusal.ts";
import type { Play } from "../parts/screen.ts";
import { Signal, useSignal } from "./signal.ts";

/** What the first load uses of pages/later.tsx. */
export interface LaterParts {
  readonly LaterPage: FunctionComponent<{ link: Link }>;
  readonly Choices: FunctionComponent<{ match: Match }>;
  readonly HintBox: FunctionComponent<{ match: Match; play: Play; onAssisted(): void }>;
  readonly PlainCover: FunctionComponent;
  readonly RulesDialog: FunctionComponent<{ edition: Edition; onClose(): void }>;
  readonly ShareDialog: FunctionComponent<{ match: Match; onClose(): void }>;
  readonly Streak: FunctionComponent<{ edition: Edition }>;
  readonly PuzzleStanding: FunctionComponent<{ date: string }>;
  readonly BringYourGames: FunctionComponent;
  readonly StorageAdvice: FunctionComponent<{ onHistoryPage?: boolean }>;
}

/** All that is left out of the first load: null until it has come. */
export const later = new Signal<LaterParts | Refusal | null>(null);

/** For a part of a page that play can do without: null until it has come, or if it never does. */
export function useLater(): LaterParts | null {
  const parts = useSignal(later);
  return isRefusal(parts) ? null : parts;
}
