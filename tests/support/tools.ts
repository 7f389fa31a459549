import { isRefusal } from "../../src/engine/refusal.ts";
import { findJdk } from "../../src/node/programs/java.ts";
import { findPython } from "../../src/node/programs/python.ts";

/** Gives the tool, or skips the test and says so. `npm test` must pass with Node alone, but CI has no such excuse. */
export async function need(tool, test) {
  const found = await (tool === "Python" ? findPython() : findJdk());
  if (!isRefusal(found)) return found;
  if (process.env.CI) throw new Error(found.refusal);
  console.warn(`SKIPPED for want of ${tool}: ${test.task.name}`);
  test.skip();
}
