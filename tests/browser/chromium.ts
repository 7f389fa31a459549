import { chromium } from "playwright-core";
import { lacking } from "../support/lacking.ts";

/** A name for this machine that, like an address on a classroom's network, gives no secure context. */
export const CLASSROOM = "classroom.test";

/** tests/support/find-browser.ts sets CHROME_PATH. */
export function launchChromium(test) {
  if (!process.env.CHROME_PATH) lacking("Chromium", "Install Chrome, Chromium or Edge.", test);
  const args = ["--disable-gpu", "--no-proxy-server", `--host-resolver-rules=MAP ${CLASSROOM} 127.0.0.1`];
  return chromium.launch({ executablePath: process.env.CHROME_PATH, args });
}
