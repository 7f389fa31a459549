import type { VNode } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import type { Match } from "../../engine/match.ts";
import { shareLines } from "../../engine/share.ts";
import { gameLink, inFull, playLink } from "../shell/links.ts";
import { exportGame } from "../storage/export.ts";
import { Dialog } from "./dialog.tsx";

function Copyable({ label, lines }: { label: string; lines: readonly string[] }): VNode {
  const id = useId();
  const field = useRef<HTMLTextAreaElement>(null);
  const [status, setStatus] = useState("");
  const text = lines.join("\n");
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setStatus("Copied.");
    } catch {
      field.current?.select();
      // Over plain http there is no clipboard object, and only the older way works.
      const copied = document.execCommand("copy");
      setStatus(copied ? "Copied." : "The browser would not copy it. It is selected, for you to copy.");
    }
  }
  return (
    <div class="copyable">
      <label for={id}>{label}</label>
      <textarea id={id} ref={field} readOnly rows={lines.length} wrap="off" value={text} />
      <button type="button" aria-label={`Copy: ${label}`} onClick={copy}>
        Copy
      </button>
      <p class="quiet" role="status">
        {status}
      </p>
    </div>
  );
}

export function ShareDialog({ match, onClose }: { match: Match; onClose(): void }): VNode {
  const [unaided, setUnaided] = useState(!!match.marks.unaided);
  const seedLink = inFull(playLink(match, 0, unaided));
  const local = ["127.0.0.1", "localhost"].includes(location.hostname);
  return (
    <Dialog
      title="Share this game"
      accept={{ label: "Export the save file", run: () => exportGame(match) }}
      onClose={onClose}
    >
      {match.outcome && (
        <Copyable label="The result, without spoilers" lines={[...shareLines(match), seedLink]} />
      )}
      <Copyable label="A link to the same seed" lines={[seedLink]} />
      <label class="choice">
        <input
          type="checkbox"
          checked={unaided}
          onChange={(event) => setUnaided(event.currentTarget.checked)}
        />
        No hints or suggestions for those who open it
      </label>
      {match.actions.length > 0 && (
        <Copyable label="A link that replays these moves" lines={[inFull(gameLink("replay", match))]} />
      )}
      {local && <p class="quiet">These links open only for someone who runs Hindsight on the same port.</p>}
    </Dialog>
  );
}
