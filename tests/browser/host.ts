import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import serveStatic from "serve-static";

export const BUILT_APP = fileURLToPath(new URL("../../dist/web", import.meta.url));
const SUB_PATH = "/some/where/";
/** A page that shows the app in a frame of 360 by 640. */
export const PHONE_FRAME = "/phone";

/** May answer a request in the host's place, and gives something truthy if it did. */
type Interceptor = (request: IncomingMessage, response: ServerResponse) => unknown;

export interface Host {
  readonly url: string;
  stop(): void;
}

/** A plain static host with the app under a sub-path, so that any address which assumes the root fails. */
export async function startHost(folder: string = BUILT_APP, intercept?: Interceptor): Promise<Host> {
  if (!existsSync(folder)) throw new Error('The browser app is not built. Run "npm run build" first.');
  const files = serveStatic(folder, { etag: false, lastModified: false });
  const server = createServer((request, response) => {
    if (intercept?.(request, response)) return;
    if (request.url === PHONE_FRAME) {
      const frame = `<iframe src="${SUB_PATH}" width="360" height="640" style="border: 0"></iframe>`;
      return void response.writeHead(200, { "content-type": "text/html" }).end(frame);
    }
    if (!request.url?.startsWith(SUB_PATH)) return void response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length - 1);
    files(request, response, () => response.writeHead(404).end());
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${SUB_PATH}`,
    stop: () => server.close().closeAllConnections(),
  };
}
