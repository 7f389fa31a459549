import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type Edition, editionTitle } from "../../engine/edition.ts";
import { coverOf } from "../shell/screens.ts";
import { hasPlayed } from "../storage/history.ts";
import { Dialog } from "./dialog.tsx";
import { LaterDialogButton } from "./later-dialog.tsx";

export function RulesButton({ edition }: { edition: Edition }): VNode {
  return (
    <LaterDialogButton
      label="Rules"
      dialog={({ RulesDialog }, close) => <RulesDialog edition={edition} onClose={close} />}
    />
  );
}

/** The game in a few lines, for someone who has none of it in their history. */
export function Primer({ edition }: { edition: Edition }): VNode | null {
  const [open, setOpen] = useState(() => !hasPlayed(edition));
  const Cover = coverOf(edition);
  if (!open) return null;
  return (
    <Dialog title={`How to play ${editionTitle(edition)}`} leave="Begin" onClose={() => setOpen(false)}>
      <div class="cover">
        <Cover />
      </div>
      <ul class="primer">
        {edition.voice.primer.map((sentence) => (
          <li key={sentence}>{sentence}</li>
        ))}
      </ul>
    </Dialog>
  );
}
