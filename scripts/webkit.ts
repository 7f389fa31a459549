// Hints, plays and reviews every set of rules in WebKit, Safari's engine, at the size of a small phone.
// It needs Debian's or Ubuntu's webkit2gtk-driver and xvfb. Name a folder, and screenshots are left there.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { NEW_GESTURE } from "../tests/browser/hands.ts";
import { PHONE_FRAME, startHost } from "../tests/browser/host.ts";
import { checkGame, checkPuzzle, eventually, GAMES_TO_CHECK, type Tab } from "./browser-check.ts";

const ENTER = "\uE007";
const [, , screenshots] = process.argv;

function findBrowser(): string {
  const missing = ["WebKitWebDriver", "xvfb-run"].some((name) => spawnSync(name, ["--help"]).error);
  const listing = spawnSync("dpkg", ["-S", "MiniBrowser"], { encoding: "utf8" }).stdout ?? "";
  const path = process.env.MINIBROWSER_PATH ?? /\/\S+\/MiniBrowser$/m.exec(listing)?.[0];
  if (missing || !path)
    throw new Error(
      "WebKit was not found. Install the packages webkit2gtk-driver and xvfb, and on a system without dpkg set MINIBROWSER_PATH.",
    );
  return path;
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** One WebDriver command. It is a POST when it has a body. */
async function command<Value>(url: string, body?: object, method = body ? "POST" : "GET"): Promise<Value> {
  const response = await fetch(url, { method, body: body && JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${value.error} ${value.message}: ${JSON.stringify(body)}`);
  return value;
}

function tabOf(session: string): Tab {
  const run = (script: string, ...args: unknown[]): Promise<unknown> =>
    command(`${session}/execute/sync`, { script, args });
  /** Finds a control, brings it into view, and gives its address. */
  async function reach(using: string, value: string): Promise<[address: string, element: object]> {
    const element = await command<object>(`${session}/element`, { using, value });
    await run(`${NEW_GESTURE}; arguments[0].scrollIntoView({ block: "center" })`, element);
    return [`${session}/element/${Object.values(element)[0]}`, element];
  }
  return {
    evaluate: (expression) => run(`return ${expression}`),
    click: (xpath) => eventually(async () => command(`${(await reach("xpath", xpath))[0]}/click`, {})),
    async enter(field, text) {
      const [address] = await eventually(() => reach("css selector", field));
      await command(`${address}/clear`, {});
      await command(`${address}/value`, { text: text + ENTER });
    },
    async seen(name) {
      assert.ok(
        await run("return document.documentElement.scrollWidth <= innerWidth"),
        `${name} is too wide`,
      );
      if (!screenshots) return;
      mkdirSync(screenshots, { recursive: true });
      writeFileSync(
        join(screenshots, `${name}.png`),
        await command<string>(`${session}/screenshot`),
        "base64",
      );
    },
  };
}

const binary = findBrowser();
const port = await freePort();
// In a process group of its own, so that the display, the driver and the browser can be ended together.
const driver = spawn("xvfb-run", ["-a", "WebKitWebDriver", `--port=${port}`], {
  detached: true,
  stdio: "ignore",
});
process.on("exit", () => driver.pid && driver.exitCode === null && process.kill(-driver.pid));
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(1));
driver.unref();
const host = await startHost();
try {
  const address = `http://127.0.0.1:${port}`;
  await eventually(() => command(`${address}/status`));
  const { sessionId, capabilities } = await command<{
    sessionId: string;
    capabilities: { browserVersion: string };
  }>(`${address}/session`, {
    capabilities: { alwaysMatch: { "webkitgtk:browserOptions": { binary, args: ["--automation"] } } },
  });
  const session = `${address}/session/${sessionId}`;
  const tab = tabOf(session);
  // The browser's window cannot be made as narrow as a phone, so the app is shown in a frame.
  await command(`${session}/window/rect`, { width: 450, height: 720 });
  await command(`${session}/url`, { url: new URL(PHONE_FRAME, host.url).href });
  await command(`${session}/frame`, { id: 0 });
  console.log(
    `WebKitGTK ${capabilities.browserVersion}, ${await tab.evaluate('innerWidth + " by " + innerHeight')}`,
  );
  await tab.evaluate('void addEventListener("error", ({ message }) => (window.errors ??= []).push(message))');
  for (const match of GAMES_TO_CHECK) await checkGame(tab, match);
  await checkPuzzle(tab);
  assert.deepEqual(await tab.evaluate("window.errors ?? []"), []);
  await command(session, undefined, "DELETE");
} finally {
  host.stop();
}
