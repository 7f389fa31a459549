// Builds the command and the library into dist/node, and the browser app into dist/web.
import { build as buildForNode } from "tsdown";
import { build as buildForBrowsers } from "vite";

await buildForNode({ logLevel: "warn" });
await buildForBrowsers({ logLevel: "warn" });
