import type { VNode } from "preact";
import { gradeLine } from "../../coach/cost-words.ts";
import { gradeMeaning } from "../../coach/grade-words.ts";
import type { Match } from "../../engine/match.ts";
import { capitalised } from "../../engine/wording.ts";
import { streakLine, useCost } from "../storage/progress.ts";
import { Solving } from "./solving.tsx";

/** What a finished game's choices cost, and after a daily challenge the streak. */
export function Choices({ match }: { match: Match }): VNode {
  const { edition, marks } = match;
  const cost = useCost(match);
  return (
    <>
      {cost && (
        <p>
          <strong>{gradeLine(edition, cost)}</strong>
          <br />
          <span class="quiet">{capitalised(gradeMeaning(edition, cost.grade))}.</span>
        </p>
      )}
      <Solving edition={edition} />
      {marks.daily && <p>{streakLine(match)}</p>}
    </>
  );
}
