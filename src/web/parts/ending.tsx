import type { VNode } from "preact";
import type { Outcome } from "../../engine/edition.ts";
import { gameLink, playLink, startLink } from "../../engine/links.ts";
import type { Match } from "../../engine/match.ts";
import { useLater } from "../shell/later.ts";
import { Prose } from "./prose.tsx";
import { ShareButton } from "./share.tsx";

/** The verdict, and what to do next. */
export function Ending({ match, outcome }: { match: Match; outcome: Outcome }): VNode {
  const { edition, view } = match;
  const parts = useLater();
  return (
    <section class="card stack ending">
      {/* The focus comes here and not to a link, so that one Enter too many does not skip the verdict. */}
      <h2 tabIndex={-1} data-focus>
        {edition.voice.shareLine(view, outcome)}
      </h2>
      <Prose passage={edition.voice.verdict(view, outcome)} />
      <a class="button primary" href={gameLink("review", match)} data-result>
        Was it skill or luck?
      </a>
      <div class="choices" aria-live="polite">
        {parts && <parts.Choices match={match} />}
      </div>
      <div class="pairs">
        <a class="button" href={startLink("new", edition)}>
          New game
        </a>
        <ShareButton match={match} />
        <a class="button" href={playLink(match, 0, match.marks.unaided)}>
          Same seed again
        </a>
        <a class="button" href={gameLink("replay", match)}>
          Replay
        </a>
      </div>
      {parts && <parts.StorageAdvice />}
    </section>
  );
}
