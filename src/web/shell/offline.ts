import { hasUnsaved } from "../storage/local-storage.ts";
import { notify } from "./messages.tsx";

/** In milliseconds. */
const BETWEEN_LOOKS = 15 * 60_000;

function offerUpdate(worker: ServiceWorker): void {
  function run(): void {
    if (hasUnsaved()) {
      notify("Reloading would lose the games that could not be saved. The update waits for your next visit.");
    } else if (worker.state === "installed") {
      navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
      worker.postMessage({ type: "SKIP_WAITING" });
    } else {
      // Another tab has already let the update in.
      location.reload();
    }
  }
  notify("A new version of Hindsight is ready.", { label: "Update", run });
}

/** Keeps a copy of the whole app in the browser. A new version waits until the player asks or leaves. */
export async function goOffline(): Promise<void> {
  if (!import.meta.env.PROD || !("serviceWorker" in navigator)) return;
  const registration = await navigator.serviceWorker.register("./sw.js");
  function watch(worker: ServiceWorker | null): void {
    const check = (): void => {
      if (worker?.state === "installed" && navigator.serviceWorker.controller) offerUpdate(worker);
    };
    worker?.addEventListener("statechange", check);
    check();
  }
  watch(registration.installing ?? registration.waiting);
  registration.addEventListener("updatefound", () => watch(registration.installing));
  // The browser itself looks only when a page is loaded, and an installed app may stay open for weeks.
  const look = (): void => void (document.hidden || registration.update().catch(() => {}));
  setInterval(look, BETWEEN_LOOKS);
  for (const event of ["visibilitychange", "online"]) addEventListener(event, look);
}
