import type { VNode } from "preact";
import { markNames } from "../../engine/marks.ts";
import type { Match } from "../../engine/match.ts";
import { printable } from "../../engine/wording.ts";
import { dayName } from "../shell/today.ts";

/** Which game this is: its seed or its day, its marks and, if `dated`, when it was last played. */
export function Labels({ match, dated }: { match: Match; dated?: boolean }): VNode {
  const { daily, savedAt, player, unaided } = match.marks;
  const tags = [daily && `daily, ${dayName(daily)}`, ...markNames(match.marks), unaided && "no hints"];
  return (
    <span class="labels">
      {player && <bdi>{printable(player)}</bdi>}
      {dated && savedAt && (
        <span>{new Date(savedAt).toLocaleDateString("en-GB", { dateStyle: "medium" })}</span>
      )}
      {!daily && (
        <span class="seed">
          Seed <bdi>{printable(match.seed)}</bdi>
        </span>
      )}
      {tags.map(
        (tag) =>
          tag && (
            <span key={tag} class="tag">
              {tag}
            </span>
          ),
      )}
    </span>
  );
}

/** How a game ended, or where it stands. */
export function standingOf({ edition: { voice }, outcome, view }: Match): string {
  return outcome ? voice.shareLine(view, outcome) : voice.moment(view);
}
