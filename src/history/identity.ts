// When two saves are copies of one game, and what becomes of their marks.
import type { Marks } from "../engine/marks.ts";
import type { Match } from "../engine/match.ts";

/** True when `later` has all the moves of `earlier`, and perhaps more. */
export function continues(later: Match, earlier: Match): boolean {
  const { edition, actions } = later;
  return (
    earlier.actions.length <= actions.length &&
    earlier.actions.every((action, index) => earlier.edition.spell(action) === edition.spell(actions[index]))
  );
}

/** For two games on one seed: true when one continues the other, and they are not two people's. */
export function sameGame(a: Match, b: Match): boolean {
  const [one, other] = [a.marks, b.marks];
  // One save that was exported under two names still has one time.
  const twoPeople = one.player && other.player && one.player !== other.player && !savedTogether(a, b);
  return (
    !twoPeople && a.edition.rulesVersion === b.edition.rulesVersion && (continues(a, b) || continues(b, a))
  );
}

export function savedTogether(a: Match, b: Match): boolean {
  return a.marks.savedAt !== null && a.marks.savedAt === b.marks.savedAt;
}

/** The marks of two copies of a game. The time, and the name if both have one, are those of the first. */
export function unitedMarks(first: Marks, second: Marks): Marks {
  return {
    daily: first.daily ?? second.daily,
    practice: first.practice || second.practice,
    assisted: first.assisted || second.assisted,
    unaided: first.unaided || second.unaided,
    player: first.player ?? second.player,
    savedAt: first.savedAt ?? second.savedAt,
  };
}

/** True when a try has seen luck that lies beyond the first `length` moves of another. */
export function seesBeyond(match: Match, length: number): boolean {
  return match.outcome !== null || match.actions.length > length;
}
