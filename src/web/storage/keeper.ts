import { dailySeed } from "../../engine/daily.ts";
import type { Match } from "../../engine/match.ts";
import { isRefusal, type Refusal } from "../../engine/refusal.ts";
import { writeSave } from "../../engine/save.ts";
import { notify } from "../shell/messages.tsx";
import { today } from "../shell/today.ts";
import { continues, type Deal, entryAt, firstFree, keyOf } from "./history.ts";
import { changed, read, write } from "./shelf.ts";

/** Keeps one game's save up to date, and never writes over what another tab wrote. */
export class Keeper {
  match: Match;
  attempt: number;
  /** The save as this tab last read or wrote it. */
  private known: string | null;

  constructor(match: Match, attempt: number = firstFree(match), known: string | null = null) {
    this.match = match;
    this.attempt = attempt;
    this.known = known;
    if (known === null && attempt > 1) match.marks.practice = true;
  }

  private get key(): string {
    return keyOf(this.match, this.attempt);
  }

  keep(match: Match): void {
    const stored = read(this.key);
    if (stored !== null && stored !== this.known) {
      this.attempt = firstFree(match);
      match.marks.practice = true;
      notify("Another tab has saved this game, and its moves are kept. Yours go on as practice.");
    }
    match.marks.savedAt = new Date().toISOString();
    this.match = match;
    this.known = writeSave(match);
    write(this.key, this.known);
  }

  /** Takes up the moves that another tab has added. If it went another way, both games are kept. */
  catchUp(): void {
    const entry = entryAt(this.key);
    if (!entry || entry.text === this.known) return;
    if (isRefusal(entry) || !continues(entry.match, this.match)) {
      this.keep(this.match);
    } else {
      this.match = entry.match;
      this.known = entry.text;
      changed();
    }
  }
}

/** Opens that try at a seed or, failing that, an unfinished first try or a new one. */
export function takeUp(deal: Deal, attempt: number): Keeper | Refusal {
  const asked = entryAt(keyOf(deal, attempt));
  if (asked) return isRefusal(asked) ? asked : new Keeper(asked.match, attempt, asked.text);
  const first = entryAt(keyOf(deal, 1));
  if (first && !isRefusal(first) && !first.match.outcome) return new Keeper(first.match, 1, first.text);
  const match = deal.edition.start(deal.seed);
  // Going by the seed lets a friend's link to today's challenge count as the challenge.
  if (deal.seed === dailySeed(match.game, today())) match.marks.daily = today();
  return new Keeper(match);
}
