import { chromium } from "playwright-core";
import { lacking } from "../support/lacking.ts";

/** A name for this machine that, like an address on a classroom's network, gives no secure context. */
export const CLASSROOM = "classroom.test";

/** Chromium keeps only its last list of features to turn off, so this one replaces Playwright's. */
const FEATURES_OFF = [
  // Each of these starts a process for every profile, which doubles the cost of a visit.
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  "SpareRendererForSitePerProcess",
  // These would drop early input, or try HTTPS first.
  "PaintHolding",
  "HttpsUpgrades",
  "HttpsFirstBalancedModeAutoEnable",
];

/** tests/support/find-browser.ts sets CHROME_PATH. */
export function launchChromium(test) {
  if (!process.env.CHROME_PATH) lacking("Chromium", "Install Chrome, Chromium or Edge.", test);
  const args = [
    "--disable-gpu",
    "--no-proxy-server",
    `--disable-features=${FEATURES_OFF}`,
    `--host-resolver-rules=MAP ${CLASSROOM} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost`,
  ];
  return chromium.launch({ executablePath: process.env.CHROME_PATH, args });
}
