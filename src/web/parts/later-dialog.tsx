import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { isRefusal } from "../../engine/refusal.ts";
import { type LaterParts, later } from "../shell/later.ts";
import { useSignal } from "../shell/signal.ts";
import { Dialog } from "./dialog.tsx";

interface Props {
  readonly label: string;
  dialog(parts: LaterParts, close: () => void): VNode;
}

/** A button for a dialog that is not in the first load. */
export function LaterDialogButton({ label, dialog }: Props): VNode {
  const [open, setOpen] = useState(false);
  const parts = useSignal(later);
  const close = (): void => setOpen(false);
  return (
    <>
      <button type="button" onClick={() => setOpen(true)}>
        {label}
      </button>
      {open &&
        parts &&
        (isRefusal(parts) ? (
          <Dialog title={label} onClose={close}>
            <p>{parts.refusal}</p>
          </Dialog>
        ) : (
          dialog(parts, close)
        ))}
    </>
  );
}
