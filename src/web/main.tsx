import "./styles/base.css";
import "./styles/controls.css";
import "./styles/frame.css";
import "./styles/stage.css";
import "./styles/pages.css";
import { render } from "preact";
import { isRefusal, refuse } from "../engine/refusal.ts";
import { App } from "./shell/app.tsx";
import { catalog } from "./shell/catalog.ts";
import { later } from "./shell/later.ts";
import { keepToOneActionPerGesture } from "./shell/one-gesture.ts";
import { fetchScreens } from "./shell/screens.ts";
import { checkStorage } from "./storage/local-storage.ts";

/** Set in a site that has a game of its own. */
const { ownGame } = document.documentElement.dataset;

async function loadLater(): Promise<void> {
  const failed = refuse(
    "The coach and the rest of the app could not be fetched. Check the connection, and reload.",
  );
  const loaded = await Promise.all([import("./pages/later.tsx"), fetchScreens()])
    .then(async ([parts]) => {
      if (ownGame) await parts.showOwnGame();
      return parts;
    })
    .catch(() => failed);
  if (!isRefusal(loaded)) {
    catalog.set(loaded.CATALOG);
    // Where the browser keeps no offline copy, the app still works online.
    if (ownGame !== "served") loaded.goOffline().catch(console.warn);
  }
  later.set(loaded);
}

async function start(): Promise<void> {
  if (ownGame) await loadLater();
  keepToOneActionPerGesture();
  checkStorage();
  // What the page holds until now is the advice for when the app cannot start.
  document.body.replaceChildren();
  render(<App />, document.body);
  // Fetching the rest of the app must not slow the first page.
  if (!ownGame) addEventListener("load", loadLater);
}

// The newest feature that the app needs. Without it, a game would break off halfway.
if ("toReversed" in []) start();
