import { isRefusal } from "../../src/engine/refusal.ts";
import { findJdk } from "../../src/node/programs/java.ts";
import { findPython } from "../../src/node/programs/python.ts";
import { lacking } from "./lacking.ts";

/** Gives the tool, or skips the test and says so. */
export async function need(tool, test) {
  const found = await (tool === "Python" ? findPython() : findJdk());
  return isRefusal(found) ? lacking(tool, found.refusal, test) : found;
}
