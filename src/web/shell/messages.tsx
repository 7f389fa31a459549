import type { VNode } from "preact";
import { type Passage, sentences } from "../../engine/passage.ts";
import { withoutDrawings } from "../parts/prose.tsx";
import { Signal, useSignal } from "./signal.ts";

interface Notice {
  readonly text: string;
  readonly action?: { readonly label: string; run(): void };
}

const notices = new Signal<readonly Notice[]>([]);
const spoken = new Signal({ text: "", turn: 0 });

/** Shows a message above every page, until it is dismissed. */
export function notify(text: string, action?: Notice["action"]): void {
  notices.set([...notices.value.filter((notice) => notice.text !== text), { text, action }]);
}

/** Has a screen reader say what the pictures show. */
export function announce(words: Passage | string): void {
  const lines =
    typeof words === "string" ? [words] : sentences(withoutDrawings(words)).map(({ text }) => text);
  spoken.set({ text: lines.join(" "), turn: spoken.value.turn + 1 });
}

export function Messages(): VNode {
  const shown = useSignal(notices);
  const { text, turn } = useSignal(spoken);
  return (
    <aside class="messages" aria-label="Messages">
      <div aria-live="assertive">
        {shown.map((notice) => (
          <div class="notice" key={notice.text}>
            <p>{notice.text}</p>
            {notice.action && (
              <button type="button" onClick={notice.action.run}>
                {notice.action.label}
              </button>
            )}
            <button type="button" onClick={() => notices.set(shown.filter((other) => other !== notice))}>
              Dismiss
            </button>
          </div>
        ))}
      </div>
      <div class="unseen" role="log" aria-live="polite">
        {/* A new element each time, so that the same words are said again. */}
        <p key={turn}>{text}</p>
      </div>
    </aside>
  );
}
