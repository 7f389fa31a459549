import { readdirSync, readFileSync, statSync } from "node:fs";
import type { RequestListener } from "node:http";
import { extname, join } from "node:path";

const TYPES: Readonly<Record<string, string>> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".webmanifest": "application/manifest+json",
  ".md": "text/plain; charset=utf-8",
  ".txt": "text/plain; charset=utf-8",
};

/** Names as the build makes them. None starts with a dot, so no path leads out of the folder. */
const PLAIN_PATH = /^(\/[\w-][\w.-]*)+$/;

interface AppFile {
  readonly bytes: Buffer;
  readonly etag: string;
}

/**
 * Serves the built app, a few megabytes, from memory. A download that is cut off then holds no file open,
 * and a file that a rebuild removes is still there for the pages that need it.
 */
export function appFiles(folder: string): RequestListener {
  const known = new Map<string, AppFile>();

  function latest(path: string): AppFile | undefined {
    // One copy, however the name is cased on a disk that ignores case.
    const key = path.toLowerCase();
    try {
      const stats = statSync(join(folder, path));
      const etag = `W/"${stats.size}-${stats.mtimeMs}"`;
      // An empty file is one that the build has only begun.
      if (stats.isFile() && stats.size > 0 && etag !== known.get(key)?.etag)
        known.set(key, { bytes: readFileSync(join(folder, path)), etag });
    } catch {
      // It is gone, or never was.
    }
    return known.get(key);
  }

  for (const name of readdirSync(folder, { recursive: true, encoding: "utf8" }))
    latest(`/${name.replaceAll("\\", "/")}`);

  return ({ method, url = "", headers }, response) => {
    if (method !== "GET" && method !== "HEAD")
      return void response.writeHead(405, { Allow: "GET, HEAD" }).end();
    const path = url.replace(/\?.*/s, "").replace(/^\/$/, "/index.html");
    const file = PLAIN_PATH.test(path) ? latest(path) : undefined;
    if (!file) return void response.writeHead(404, { "Content-Type": "text/plain" }).end("Not found\n");
    const caching = { ETag: file.etag, "Cache-Control": "no-cache" };
    if (headers["if-none-match"] === file.etag) return void response.writeHead(304, caching).end();
    response.writeHead(200, {
      ...caching,
      "Content-Type": TYPES[extname(path)] ?? "application/octet-stream",
      "Content-Length": file.bytes.length,
      "X-Content-Type-Options": "nosniff",
    });
    response.end(file.bytes);
  };
}
