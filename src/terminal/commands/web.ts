import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { networkInterfaces } from "node:os";
import { fileURLToPath } from "node:url";
import serveStatic from "serve-static";
import { line, type Passage } from "../../engine/passage.ts";
import { listed, quoted } from "../../engine/wording.ts";
import { causeOf, codeOf } from "../../node/errors.ts";
import { complain, show } from "../../node/io/screen.ts";
import type { Call, Command } from "../arguments/call.ts";
import { addressesOf, EVERY_NETWORK, LOOPBACK, pageAt } from "../io/addresses.ts";

const DEFAULT_PORT = 1968;

function openInBrowser(address: string): void {
  const openers: Partial<Record<NodeJS.Platform, string[]>> = {
    win32: ["cmd", "/c", "start", ""],
    darwin: ["open"],
  };
  const [program = "xdg-open", ...words] = openers[process.platform] ?? [];
  const failed = (): void => complain("No browser could be opened. Open the address yourself.");
  // Detached, the browser outlives Ctrl-C. On Windows it does anyway, and detaching would flash a console.
  const detached = process.platform !== "win32";
  spawn(program, [...words, address], { stdio: "ignore", detached, windowsHide: true })
    .once("error", failed)
    .once("exit", (status) => status && failed())
    .unref();
}

function whyNotListening(error: unknown, host: string, port: number): string {
  const code = codeOf(error) ?? "";
  if (code === "EADDRINUSE")
    return `Port ${port} is already in use. If Hindsight is running there, open ${pageAt(host === EVERY_NETWORK ? LOOPBACK : host, port)}. Otherwise pick another with --port; the browser keeps separate saves for each port.`;
  if (/^(EADDRNOTAVAIL|ENOTFOUND|EAI_)/.test(code))
    return `${quoted(host)} is not an address of this computer. With --host alone, all of them are used.`;
  return `Cannot use port ${port}: ${causeOf(error)}.`;
}

function forOthers(shared: readonly string[] | null): Passage {
  if (!shared) return [];
  if (shared.length === 0)
    return [line("This computer is on no network, so nobody else can reach it.", "warning")];
  return [
    line(`Others on your network can open ${listed(shared, "or")}`, "heading"),
    line("They get the games and nothing else. Each browser keeps its own saves."),
  ];
}

/** Serves the app until Ctrl-C. */
export async function serve({ host = LOOPBACK, port = DEFAULT_PORT, open = true } = {}): Promise<void> {
  const appFiles = serveStatic(fileURLToPath(new URL("../web/", import.meta.url)), { acceptRanges: false });
  const server = createServer((request, response) =>
    appFiles(request, response, () => response.writeHead(404).end("Not found\n")),
  );
  try {
    await once(server.listen(port, host), "listening");
  } catch (error) {
    throw new Error(whyNotListening(error, host, port));
  }
  // A connection that cannot be accepted is no reason to drop the others.
  server.on("error", () => {});
  const { own, shared } = addressesOf(server.address() as AddressInfo, networkInterfaces);
  show([
    line(`Hindsight is at ${own}`, "heading"),
    ...forOthers(shared),
    line("Press Ctrl-C to stop.", "quiet"),
  ]);
  if (open) openInBrowser(own);
}

function run(call: Call): Promise<void> {
  const host =
    call
      .text("host")
      ?.trim()
      .replace(/^\[(.*)\]$/, "$1") ?? LOOPBACK;
  // Node would take an empty host, as from a variable that is not set, to mean every network.
  if (!/^[\w.:%][\w.:%-]*$/.test(host) || /^[^:]*:[^:]*$/.test(host))
    throw call.wrong(`--host takes an address without a port, such as 192.168.1.5, not ${quoted(host)}.`);
  return serve({ host, port: call.number("port", 0, 65_535) ?? DEFAULT_PORT, open: !call.has("no-open") });
}

export const COMMAND: Command = {
  flags: [
    { name: "port", value: "N", summary: "The port (1968). The browser keeps saves by port." },
    {
      name: "host",
      value: "[ADDRESS]",
      alone: EVERY_NETWORK,
      summary: "Serve your network too, as for a class: on one address of this computer, or on all.",
    },
    { name: "no-open", summary: "Print the address without opening it." },
  ],
  run,
};
