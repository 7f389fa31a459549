import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";

/** WebKit erases a site's storage after seven days without a visit, unless the site is installed. */
const ERASES_WEEKLY = navigator.vendor.startsWith("Apple");

/**
 * Tells a player whose history the browser may erase how to keep it. Any browser may do so when the disk is
 * full, which is worth saying only on the History page.
 */
export function StorageAdvice({ onHistoryPage }: { onHistoryPage?: boolean }): VNode | null {
  const [safe, setSafe] = useState(true);
  useEffect(() => {
    if (matchMedia("(display-mode: standalone)").matches) return;
    // Over plain http there is no storage manager.
    Promise.resolve(navigator.storage?.persisted?.()).then(
      (persisted) => setSafe(persisted === true),
      () => setSafe(false),
    );
  }, []);
  if (safe || !(onHistoryPage || ERASES_WEEKLY)) return null;
  const when = ERASES_WEEKLY ? "after seven days without a visit" : "when it runs short of space";
  return (
    <p class="quiet">
      This browser may erase your games {when}. To keep them, export them
      {!onHistoryPage && (
        <>
          {" "}
          from <a href="#/history">History</a>
        </>
      )}
      , or install Hindsight (Add to Home Screen) and play there.
    </p>
  );
}
