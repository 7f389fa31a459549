import { isRefusal } from "../../src/engine/refusal.ts";
import { whyNotConfined } from "../../src/node/programs/confinement.ts";
import { findJdk } from "../../src/node/programs/java.ts";
import { findPython } from "../../src/node/programs/python.ts";
import { lacking } from "./lacking.ts";

const TOOLS = { Python: findPython, "a JDK": findJdk, bubblewrap: whyNotConfined };

/** Gives the tool, or skips the test and says so. */
export async function need(tool, test) {
  const found = await TOOLS[tool]();
  return isRefusal(found) ? lacking(tool, found.refusal, test) : found;
}
