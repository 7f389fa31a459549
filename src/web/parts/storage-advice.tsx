import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useSignal } from "../shell/signal.ts";
import { exportAll } from "../storage/export.ts";
import { hasGames } from "../storage/history.ts";
import { changes } from "../storage/local-storage.ts";

/** WebKit erases a site's storage after seven days without a visit, unless the site is installed. */
const IS_WEBKIT = navigator.vendor.startsWith("Apple");

/**
 * Tells a player whose history the browser may erase how to keep it. Any browser may do so when the disk is
 * full, which is worth saying only on the History page.
 */
export function StorageAdvice({ onHistoryPage }: { onHistoryPage?: boolean }): VNode | null {
  const [safe, setSafe] = useState(true);
  useEffect(() => {
    if (isInstalled()) return;
    // Over plain http there is no storage manager.
    Promise.resolve(navigator.storage?.persisted?.()).then(
      (persisted) => setSafe(persisted === true),
      () => setSafe(false),
    );
  }, []);
  if (safe || !(onHistoryPage || IS_WEBKIT)) return null;
  if (!IS_WEBKIT)
    return (
      <p class="quiet">
        This browser may erase your games when it runs short of space. To keep them, export them.
      </p>
    );
  return (
    <details class="quiet keeping" open={onHistoryPage}>
      <summary>This browser may erase your games after seven days without a visit.</summary>
      <p>Installed, Hindsight keeps them, but it starts empty. To take them along:</p>
      <ol>
        <li>
          <button type="button" onClick={exportAll}>
            Export your games
          </button>
        </li>
        <li>Choose Share, then Add to Home Screen.</li>
        <li>Open Hindsight from there, and import the file under History.</li>
      </ol>
    </details>
  );
}

function isInstalled(): boolean {
  return matchMedia("(display-mode: standalone)").matches;
}

/** For the home page of a newly installed app, which WebKit gives a storage of its own. */
export function BringYourGames(): VNode | null {
  useSignal(changes);
  if (!IS_WEBKIT || !isInstalled() || hasGames()) return null;
  return (
    <p class="notice">
      Played in the browser before? Export your games there, and <a href="#/history">import them here</a>.
    </p>
  );
}
