import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";

interface DialogProps {
  readonly title: string;
  /** The label of the way out, which Escape takes too. */
  readonly leave?: string;
  /** The other answer, for a dialog that asks something. */
  readonly accept?: { readonly label: string; run(): void };
  onClose(): void;
  readonly children: ComponentChildren;
}

export function Dialog({ title, leave = "Close", accept, onClose, children }: DialogProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => dialog.current?.showModal(), []);
  function close(): void {
    // Closing it before it is removed gives the focus back to where it was.
    dialog.current?.close();
    onClose();
  }
  return (
    <dialog ref={dialog} aria-labelledby={id} aria-describedby={`${id}-text`} onCancel={close}>
      <h2 id={id}>{title}</h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: long text must scroll by keyboard too */}
      <div id={`${id}-text`} class="stack" tabIndex={0}>
        {children}
      </div>
      <div class="row">
        <button type="button" class="primary" autofocus onClick={close}>
          {leave}
        </button>
        {accept && (
          <button
            type="button"
            onClick={() => {
              close();
              accept.run();
            }}
          >
            {accept.label}
          </button>
        )}
      </div>
    </dialog>
  );
}
