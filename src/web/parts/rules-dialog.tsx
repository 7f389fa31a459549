import type { VNode } from "preact";
import { type Edition, editionTitle } from "../../engine/edition.ts";
import { manualOf } from "../../games/conversations.ts";
import { Dialog } from "./dialog.tsx";
import { Prose } from "./prose.tsx";

export function RulesDialog({ edition, onClose }: { edition: Edition; onClose(): void }): VNode {
  return (
    <Dialog title={`The rules of ${editionTitle(edition)}`} onClose={onClose}>
      <Prose passage={manualOf(edition).rules()} />
    </Dialog>
  );
}
