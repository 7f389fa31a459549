import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { gameLink, playLink } from "../../engine/links.ts";
import type { Match } from "../../engine/match.ts";
import { LONGEST_PLAYER_NAME } from "../../engine/save.ts";
import { shareLines } from "../../history/share.ts";
import { inFull } from "../shell/links.ts";
import { useSignal } from "../shell/signal.ts";
import { exportGame, signed } from "../storage/export.ts";
import { NAME_KEY } from "../storage/history.ts";
import { changes, read, write } from "../storage/local-storage.ts";
import { useCost } from "../storage/progress.ts";
import { Copyable } from "./copyable.tsx";
import { Dialog } from "./dialog.tsx";

function Result({ match, link }: { match: Match; link: string }): VNode {
  return (
    <Copyable label="The result, without spoilers" lines={[...shareLines(match, useCost(match)), link]} />
  );
}

export function ShareDialog({ match, onClose }: { match: Match; onClose(): void }): VNode {
  const [unaided, setUnaided] = useState(!!match.marks.unaided);
  useSignal(changes);
  const seedLink = inFull(playLink(match, 0, unaided));
  const local = ["127.0.0.1", "localhost"].includes(location.hostname);
  return (
    <Dialog
      title="Share this game"
      accept={{ label: "Export the save file", run: () => exportGame(match) }}
      onClose={onClose}
    >
      {match.outcome && <Result match={match} link={seedLink} />}
      <Copyable label="A link to the same seed" lines={[seedLink]} />
      <label class="choice">
        <input
          type="checkbox"
          checked={unaided}
          onChange={(event) => setUnaided(event.currentTarget.checked)}
        />
        No hints or suggestions for those who open it
      </label>
      {!match.marks.player && (
        <label>
          Your name on the replay and the file, if you like
          <input
            autocomplete="name"
            maxLength={LONGEST_PLAYER_NAME}
            value={read(NAME_KEY) ?? ""}
            onInput={(event) => write(NAME_KEY, event.currentTarget.value)}
          />
        </label>
      )}
      {match.actions.length > 0 && (
        <Copyable
          label="A link that replays these moves"
          lines={[inFull(signed(match, (game) => gameLink("replay", game)))]}
        />
      )}
      {local && <p class="quiet">These links open only for someone who runs Hindsight on the same port.</p>}
    </Dialog>
  );
}
