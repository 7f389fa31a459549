import type { VNode } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";

export function Copyable({ label, lines }: { label: string; lines: readonly string[] }): VNode {
  const id = useId();
  const field = useRef<HTMLTextAreaElement>(null);
  const [status, setStatus] = useState("");
  useLayoutEffect(() => setStatus(""), [lines.join()]);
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
      <button type="button" aria-label={`Copy: ${label}`} onClick={copy}>
        Copy
      </button>
      <textarea id={id} ref={field} readOnly rows={lines.length} wrap="off" value={text} />
      <p class="quiet" role="status">
        {status}
      </p>
    </div>
  );
}
