import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { networkInterfaces } from "node:os";
import { extname } from "node:path";
import serveStatic from "serve-static";
import { line, type Passage } from "../../engine/passage.ts";
import { listed, quoted } from "../../engine/wording.ts";
import { causeOf, codeOf } from "../../node/errors.ts";
import type { OpenedGame } from "../../node/game-file/open.ts";
import { complain, show } from "../../node/io/screen.ts";
import type { Call, Command } from "../arguments/call.ts";
import { FORCE } from "../arguments/flags.ts";
import { gameFileFor } from "../arguments/game-file.ts";
import { APP_FOLDER, filesOf, writeSite } from "../files/site.ts";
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

const appFiles = serveStatic(APP_FOLDER, { acceptRanges: false });
const plainApp: RequestListener = (request, response) =>
  appFiles(request, response, () => response.writeHead(404).end("Not found\n"));

const TYPES: Readonly<Record<string, string>> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
};

/** The app lies in a folder named for the game, since at the root a browser may have an offline copy without it. */
function appWith(game: OpenedGame, folder: string): RequestListener {
  const files = filesOf(game, "served");
  return (request, response) => {
    const [path = ""] = (request.url ?? "").split("?");
    if (path === "/" || `${path}/` === `/${folder}`)
      return void response.writeHead(302, { location: `/${folder}` }).end();
    const name =
      (path.startsWith(`/${folder}`) ? path.slice(folder.length + 1) : path.slice(1)) || "index.html";
    const file = files.get(name);
    request.url = `/${name}`;
    if (!file || name === "sw.js") return plainApp(request, response);
    response
      .writeHead(200, {
        "content-type": TYPES[extname(name)] ?? "application/octet-stream",
        "cache-control": "no-cache",
      })
      .end(file);
  };
}

/** Serves the app until Ctrl-C. */
export async function serve(
  { host = LOOPBACK, port = DEFAULT_PORT, open = true } = {},
  game?: OpenedGame,
): Promise<void> {
  const folder = game ? `${game.edition.game}/` : "";
  const server = createServer(game ? appWith(game, folder) : plainApp);
  try {
    await once(server.listen(port, host), "listening");
  } catch (error) {
    throw new Error(whyNotListening(error, host, port));
  }
  // A connection that cannot be accepted is no reason to drop the others.
  server.on("error", () => {});
  const { own, shared } = addressesOf(server.address() as AddressInfo, networkInterfaces);
  show([
    line(`Hindsight is at ${own}${folder}`, "heading"),
    ...forOthers(shared?.map((address) => address + folder) ?? null),
    line("Press Ctrl-C to stop.", "quiet"),
  ]);
  if (open) openInBrowser(own + folder);
}

async function run(call: Call): Promise<void> {
  for (const other of ["port", "host"])
    call.forbidTogether("out", other, "a site that is written is not served");
  const game = call.operand === undefined ? undefined : await gameFileFor(call.operand);
  const out = call.text("out");
  if (out !== undefined) {
    writeSite(out, game ? filesOf(game, "hosted") : new Map(), call.has("force"));
    return show([
      line(`The site is in ${out}. Put that folder on any web host: it cannot run from a file on disk.`),
    ]);
  }
  const host =
    call
      .text("host")
      ?.trim()
      .replace(/^\[(.*)\]$/, "$1") ?? LOOPBACK;
  // Node would take an empty host, as from a variable that is not set, to mean every network.
  if (!/^[\w.:%][\w.:%-]*$/.test(host) || /^[^:]*:[^:]*$/.test(host))
    throw call.wrong(`--host takes an address without a port, such as 192.168.1.5, not ${quoted(host)}.`);
  return serve(
    { host, port: call.number("port", 0, 65_535) ?? DEFAULT_PORT, open: !call.has("no-open") },
    game,
  );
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
    { name: "out", value: "FOLDER", summary: "Write the app as a static site, and serve nothing." },
    FORCE,
  ],
  notes: ["FILE is a game of your own, which the app then has besides the built-in ones."],
  run,
};
