import "./styles/base.css";
import "./styles/controls.css";
import "./styles/frame.css";
import "./styles/stage.css";
import "./styles/pages.css";
import { render } from "preact";
import { App } from "./shell/app.tsx";
import { loadLaterPages } from "./shell/current-page.tsx";
import { goOffline } from "./shell/offline.ts";
import { ignoreRepeatedInput } from "./shell/repeated-input.ts";
import { checkStorage } from "./storage/shelf.ts";

ignoreRepeatedInput();
checkStorage();
render(<App />, document.body);
// Fetching the rest of the app must not slow the first page.
addEventListener("load", () => {
  loadLaterPages();
  // Where the browser keeps no offline copy, the app still works online.
  goOffline().catch(console.warn);
});
