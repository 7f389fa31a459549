import "./styles/base.css";
import "./styles/controls.css";
import "./styles/frame.css";
import "./styles/stage.css";
import "./styles/pages.css";
import { render } from "preact";
import { App } from "./shell/app.tsx";
import { loadLater } from "./shell/later.ts";
import { ignoreRepeatedInput } from "./shell/repeated-input.ts";
import { checkStorage } from "./storage/local-storage.ts";

function start(): void {
  ignoreRepeatedInput();
  checkStorage();
  // What the page holds until now is the advice for when the app cannot start.
  document.body.replaceChildren();
  render(<App />, document.body);
  // Fetching the rest of the app must not slow the first page.
  addEventListener("load", loadLater);
}

// The newest feature that the app needs. Without it, a game would break off halfway.
if ("toReversed" in []) start();
