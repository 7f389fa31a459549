import { isRefusal } from "../../src/engine/refusal.ts";
import { findJdk } from "../../src/node/programs/java.ts";

/** `npm test` must pass with Node alone, but CI has no such excuse. */
export const noJdk = isRefusal(await findJdk()) && !process.env.CI;
if (noJdk) console.warn("SKIPPED: Java solutions were not checked, because no JDK is installed.");
