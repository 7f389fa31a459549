import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { playLink } from "../../engine/links.ts";
import { practiceWarning } from "../../history/spoiling.ts";
import type { SeededGame } from "../../history/store.ts";
import { HISTORY } from "../storage/history.ts";

/** Holds back a way into practice that would cost the player their first try, until they have said yes. */
export function AskBeforeSpoiling({
  seeded,
  children,
}: {
  seeded: SeededGame;
  children: ComponentChildren;
}): VNode {
  const [warning, setWarning] = useState(() => practiceWarning(HISTORY, seeded));
  if (!warning) return <>{children}</>;
  return (
    <section class="card stack spoiler" role="alert">
      <h2>Give up your first try?</h2>
      <p>{warning}</p>
      <a class="button primary" href={playLink(seeded)}>
        No, play my first try
      </a>
      <button type="button" onClick={() => setWarning(null)}>
        Yes, practise here
      </button>
    </section>
  );
}
