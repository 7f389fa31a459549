import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import sirv from "sirv";
import { line } from "../../engine/passage.ts";
import { causeOf, codeOf } from "../../node/errors.ts";
import { complain, show } from "../../node/io/screen.ts";
import type { Command } from "../call.ts";

export const DEFAULT_PORT = 1968;
const HOST = "127.0.0.1";

function appFiles(): RequestListener {
  // Outside its dev mode, sirv lists the folder once and answers from that list, so no path leads out of it.
  const files = sirv(fileURLToPath(new URL("../web/", import.meta.url)), {
    etag: true,
    setHeaders(response) {
      response.setHeader("Cache-Control", "no-cache");
      response.setHeader("X-Content-Type-Options", "nosniff");
    },
  });
  return (request, response) => {
    // The app never asks for part of a file, and sirv throws on a range that is upside down.
    delete request.headers.range;
    if (request.method !== "GET" && request.method !== "HEAD")
      response.writeHead(405, { Allow: "GET, HEAD" }).end();
    else
      files(
        request,
        response,
        () => void response.writeHead(404, { "Content-Type": "text/plain" }).end("Not found\n"),
      );
  };
}

function openInBrowser(address: string): void {
  const openers: Partial<Record<NodeJS.Platform, string[]>> = {
    win32: ["cmd", "/c", "start", ""],
    darwin: ["open"],
  };
  const [program = "xdg-open", ...words] = openers[process.platform] ?? [];
  const failed = (): void => complain("No browser could be opened. Open the address yourself.");
  spawn(program, [...words, address], { stdio: "ignore", detached: true, windowsHide: true })
    .once("error", failed)
    .once("exit", (status) => status && failed())
    .unref();
}

/** Serves the app until Ctrl-C. */
export async function serve(port: number, open: boolean): Promise<void> {
  const server = createServer(appFiles());
  try {
    await once(server.listen(port, HOST), "listening");
  } catch (error) {
    if (codeOf(error) !== "EADDRINUSE") throw new Error(`Cannot use port ${port}: ${causeOf(error)}.`);
    throw new Error(
      `Port ${port} is already in use. If Hindsight is running there, open http://${HOST}:${port}/. Otherwise pick another with --port; the browser keeps separate saves for each port.`,
    );
  }
  const address = `http://${HOST}:${(server.address() as AddressInfo).port}/`;
  show([line(`Hindsight is at ${address}`, "heading"), line("Press Ctrl-C to stop.", "quiet")]);
  if (open) openInBrowser(address);
}

export const COMMAND: Command = {
  flags: [
    { name: "port", value: "N", summary: "The port on 127.0.0.1 (1968). The browser keeps saves by port." },
    { name: "no-open", summary: "Print the address without opening it." },
  ],
  run: (call) => serve(call.number("port", 0, 65_535) ?? DEFAULT_PORT, !call.has("no-open")),
};
