import { type Edition, editionTitle } from "../../engine/edition.ts";
import { drawing, GAP, line, type Passage, table } from "../../engine/passage.ts";
import { count, grouped } from "../../engine/wording.ts";
import type { League, Standing } from "../../simulation/league/league.ts";
import { detailsOf } from "./bot-failure.ts";

const HOW_RANKED =
  'Entries that these games cannot tell apart share a rank (=), as does a chain of close ones; more games may part them. "Beats" counts the entries that one is clearly better than. A failed game scores 0 or, where scores go below that, as badly as the worst games do.';

export const isAdjusted = ({ entries }: League): boolean => entries.some(({ adjusted }) => adjusted);

export function howRanked(league: League): string {
  const adjusted =
    '"Adjusted" is the mean score with the luck taken out, and the interval and ranks go by it. ';
  return (isAdjusted(league) ? adjusted : "") + HOW_RANKED;
}

const WHAT_IT_SEES =
  'An entry sees only its own files. In a shared folder those are the helpers that it imports, other entries apart, and files whose names start with "_". A command has the files and folders that it names.';

function lacksFile({ forfeit, firstFailure }: Standing): boolean {
  const reasons = `${forfeit} ${firstFailure?.reason}`;
  return /ModuleNotFound|Cannot find module|FileNotFound|No such file|Could not find or load|cannot find symbol|not found/i.test(
    reasons,
  );
}

/** Enough for three or four figures in the largest mean. */
function decimalsFor(entries: readonly Standing[]): number {
  const largest = Math.max(...entries.map(({ meanScore }) => Math.abs(meanScore)));
  return largest >= 100 ? 1 : largest >= 10 ? 2 : 3;
}

export function leagueSummary({ entries, games, seed }: League): string {
  const each = `${grouped(games)} ${games === 1 ? "game" : "games"} each`;
  return `${count(entries.length, "entry", "entries")}, ${each}, from seed ${seed}.`;
}

/** The table's head, then its rows. */
export function leagueRows(league: League): string[][] {
  const { entries } = league;
  const decimals = decimalsFor(entries);
  const figure = (score: number): string => score.toFixed(decimals);
  const means = isAdjusted(league) ? ["Adjusted", "95% interval", "Plain mean"] : ["Mean", "95% interval"];
  const head = ["Rank", "Entry", ...means, "Beats", "Failed"];
  const rows = entries.map((entry, index) => {
    const { name, rank, adjusted, beats, failures, forfeit, notRun } = entry;
    if (forfeit !== null)
      return head.map((_, column) => ["", name, notRun ? "not run" : "forfeit"][column] ?? "");
    const { meanScore, interval } = adjusted ?? entry;
    const plain = adjusted ? [figure(entry.meanScore)] : [];
    const shared = entries[index - 1]?.rank === rank || entries[index + 1]?.rank === rank;
    const range = interval.map(figure).join(" to ");
    return [
      `${shared ? "=" : ""}${rank}`,
      name,
      figure(meanScore),
      range,
      ...plain,
      `${beats}`,
      grouped(failures),
    ];
  });
  return [head, ...rows];
}

/** Why an entry has no score, or null. */
export function whyUnranked({ forfeit, notRun }: Standing): string | null {
  return forfeit && `${notRun ? "Not run, through no fault of its own" : "Forfeit"}. ${forfeit}`;
}

/** What went wrong for an entry, or null. */
export function noteOn(standing: Standing, { games }: League): string | null {
  const { forfeit, failures, firstFailure } = standing;
  if (forfeit !== null) return whyUnranked(standing);
  if (!firstFailure) return null;
  return `Failed ${grouped(failures)} of ${grouped(games)}, first on seed ${firstFailure.seed}. ${firstFailure.reason}`;
}

/** `watch` gives the command that shows one game of an entry. */
export function leagueReport(
  league: League,
  edition: Edition,
  watch: (name: string, seed: string) => string,
): Passage {
  if (league.entries.length === 0) return [line("Interrupted before any entry had finished.", "warning")];
  const [head = [], ...rows] = leagueRows(league);
  const troubles = league.entries.flatMap((entry) => {
    const { name, forfeit, forfeitDetails, firstFailure } = entry;
    const note = noteOn(entry, league);
    if (note === null) return [];
    const details = forfeit === null ? (firstFailure?.details ?? []) : forfeitDetails;
    return [
      GAP,
      line(`${name}: ${note}`, "warning"),
      ...detailsOf(details),
      ...(firstFailure ? [drawing([`To see it: ${watch(name, firstFailure.seed)}`])] : []),
    ];
  });
  return [
    ...(league.interrupted ? [line("Interrupted. These are the entries that had finished.", "warning")] : []),
    line(`${editionTitle(edition)}: ${leagueSummary(league)}`, "heading"),
    GAP,
    table(head, "rlrrrrr", rows),
    GAP,
    line(howRanked(league), "quiet"),
    ...(league.jdk ? [line(`Java ran on ${league.jdk}.`, "quiet")] : []),
    ...troubles,
    ...(league.confined && league.entries.some(lacksFile) ? [GAP, line(WHAT_IT_SEES, "quiet")] : []),
  ];
}
