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
      setStatus("The browser would not copy it. It is selected, for you to copy.");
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

export function ShareButton({ match }: { match: Match }): VNode {
  const [open, setOpen] = useState(false);
  const seedLink = inFull(playLink(match));
  const local = ["127.0.0.1", "localhost"].includes(location.hostname);
  return (
    <>
      <button type="button" onClick={() => setOpen(true)}>
        Share
      </button>
      {open && (
        <Dialog
          title="Share this game"
          accept={{ label: "Export the save file", run: () => exportGame(match) }}
          onClose={() => setOpen(false)}
        >
          {match.outcome && (
            <Copyable label="The result, without spoilers" lines={[...shareLines(match), seedLink]} />
          )}
          <Copyable label="A link to the same seed" lines={[seedLink]} />
          {match.moves.length > 0 && (
            <Copyable label="A link that replays these moves" lines={[inFull(gameLink("replay", match))]} />
          )}
          {local && (
            <p class="quiet">These links open only for someone who runs Hindsight on the same port.</p>
          )}
        </Dialog>
      )}
    </>
  );
}
