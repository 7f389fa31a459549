// Which saves are copies of one game, and which try at a seed counts. Both follow from the saves alone, and not
// from the order in which they came, so two devices that hold the same saves show the same history.
import { rulesKey } from "../engine/edition.ts";
import type { Marks } from "../engine/marks.ts";
import type { Match } from "../engine/match.ts";
import { rewind } from "../engine/replay.ts";
import type { SeededGame } from "./store.ts";

/** The same for all the tries at one seed. */
export function seedKey({ edition, seed }: SeededGame): string {
  return `${edition.game}/${rulesKey(edition)}/${seed.normalize("NFC")}`;
}

export function groupsOf<Item>(items: readonly Item[], keyOf: (item: Item) => string): Item[][] {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return [...groups.values()];
}

/** True when `later` has all the moves of `earlier`, and perhaps more. */
export function continues(later: Match, earlier: Match): boolean {
  const { edition, actions } = later;
  return (
    edition.rulesVersion === earlier.edition.rulesVersion &&
    earlier.actions.length <= actions.length &&
    earlier.actions.every((action, index) => earlier.edition.spell(action) === edition.spell(actions[index]))
  );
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

function sameMarks(a: Marks, b: Marks): boolean {
  return (Object.keys({ ...a, ...b }) as (keyof Marks)[]).every(
    (name) => (a[name] || null) === (b[name] || null),
  );
}

/** The game itself if it has these marks, and otherwise a copy that has. */
export function withMarks(match: Match, marks: Marks): Match {
  if (sameMarks(marks, match.marks)) return match;
  return Object.assign(rewind(match, match.actions.length), { marks });
}

/** One game, with all the saves that are copies of it. */
export interface Settled<Save> {
  /** The one that is furthest on comes first. */
  readonly copies: readonly [Save, ...Save[]];
  /** Those of all the copies. `practice` says only that the seed was known where the game was played. */
  readonly marks: Marks;
  /** True for the one try at its seed that is not practice. */
  readonly counts: boolean;
}

/** The order of two lists of like values, by the first in which they differ. */
function inOrder(a: readonly (string | number | boolean)[], b: typeof a): number {
  const at = a.findIndex((value, index) => value !== b[index]);
  return at < 0 ? 0 : (a[at] ?? 0) < (b[at] ?? 0) ? -1 : 1;
}

/** The saves at one seed. `own` is the player's name, which a game without one is taken to have. */
function settleSeed<Save extends { readonly match: Match }>(saves: Save[], own = ""): Settled<Save>[] {
  const nameOn = ({ player = own }: Marks): string => player.toLowerCase();
  const isAnothers = (marks: Marks): boolean => nameOn(marks) !== own.toLowerCase();

  /** Of two saves with the same moves, the first to finish comes first, or else the last to be saved. */
  function furthestFirst({ match: a }: Save, { match: b }: Save): number {
    const sizeOf = ({ actions, outcome, marks }: Match) => [-actions.length, !outcome, !marks.savedAt];
    const restOf = ({ marks, moves }: Match) => [
      marks.practice,
      isAnothers(marks),
      nameOn(marks),
      `${moves}`,
    ];
    const byTime = inOrder([a.marks.savedAt ?? ""], [b.marks.savedAt ?? ""]) * (a.outcome ? 1 : -1);
    return inOrder(sizeOf(a), sizeOf(b)) || byTime || inOrder(restOf(a), restOf(b));
  }

  /** Tries at a seed often open with the same moves, so moves alone do not make a copy. */
  function isCopy(copy: Match, game: Match, marks: Marks): boolean {
    const { savedAt, practice } = copy.marks;
    if (!continues(game, copy)) return false;
    if (savedAt && savedAt === marks.savedAt) return true;
    if (nameOn(copy.marks) && nameOn(marks) && nameOn(copy.marks) !== nameOn(marks)) return false;
    if (!savedAt) return true;
    // There is one first try, which may have gone on as practice. Any other is told by its time.
    if (!practice) return !marks.practice || game.actions.length > copy.actions.length;
    return marks.practice && !copy.outcome && savedAt < (marks.savedAt ?? "");
  }

  const games: { match: Match; copies: [Save, ...Save[]]; marks: Marks }[] = [];
  function marksWith({ match, marks }: (typeof games)[number], copy: Marks): Marks {
    const { practice, savedAt, player = copy.player } = marks;
    // A hint that was given after a game had ended did not help it.
    const tooLate = match.outcome && savedAt && savedAt < (copy.savedAt ?? "");
    return tooLate ? marks : { ...unitedMarks(marks, copy), practice, savedAt, player };
  }
  for (const save of saves.sort(furthestFirst)) {
    const { match } = save;
    const fitting = games.filter((game) => isCopy(match, game.match, game.marks));
    // An opening may fit several games. It is sooner a copy of one that has its marks already.
    const game = fitting.find((game) => sameMarks(marksWith(game, match.marks), game.marks)) ?? fitting[0];
    if (!game)
      games.push({
        match,
        copies: [save],
        marks: { ...match.marks, player: match.marks.player ?? (own || undefined) },
      });
    else {
      game.copies.push(save);
      game.marks = marksWith(game, match.marks);
    }
  }

  // Each of several devices may have had a first try. The player's own counts, and the first to be finished.
  const claimOf = (marks: Marks) => [isAnothers(marks), !marks.savedAt, marks.savedAt ?? ""];
  const [first] = games
    .filter(({ marks }) => !marks.practice)
    .filter(
      ({ match }) => match.outcome || !games.some((other) => seesBeyond(other.match, match.actions.length)),
    )
    .sort((a, b) => inOrder(claimOf(a.marks), claimOf(b.marks)));
  return games.map((game) => ({
    copies: game.copies,
    marks: { ...game.marks, player: isAnothers(game.marks) ? game.marks.player : undefined },
    counts: game === first,
  }));
}

/** Each game among some saves, once. `own` is the player's name, which their own games do not carry. */
export function settle<Save extends { readonly match: Match }>(
  saves: readonly Save[],
  own: string | undefined,
): Settled<Save>[] {
  return groupsOf(saves, ({ match }) => seedKey(match)).flatMap((group) => settleSeed(group, own));
}

/** A game as the player sees it: as practice, unless it counts. */
export function shown<Save extends { readonly match: Match }>({
  copies,
  marks,
  counts,
}: Settled<Save>): Save {
  return { ...copies[0], match: withMarks(copies[0].match, { ...marks, practice: !counts }) };
}
