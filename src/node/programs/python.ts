import { type Refusal, refuse } from "../../engine/refusal.ts";
import { runProgram } from "./program.ts";

const NAMES = process.platform === "win32" ? ["python", "py", "python3"] : ["python3", "python"];
/** Windows and macOS come with stand-ins that only offer to install Python, so each name is tried out. */
const PROBE = "import json, sys; print(json.dumps(sys.executable)); sys.exit(sys.version_info < (3, 6))";
const SECONDS_TO_ANSWER = 20;

let found: Promise<string | Refusal> | undefined;

async function search(): Promise<string | Refusal> {
  for (const name of NAMES) {
    // With -I, a json.py in the current folder is not taken for the real one.
    const { status, output } = await runProgram([name, "-I", "-c", PROBE], SECONDS_TO_ANSWER);
    // The name may be that of a version manager's script, which takes far longer to start than Python itself.
    if (status === 0) return JSON.parse(/^".+"/m.exec(output)?.[0] ?? "null") ?? name;
  }
  return refuse("Python 3 is not installed, or is not on the PATH. Get it from https://www.python.org.");
}

/** The command that runs Python 3. */
export function findPython(): Promise<string | Refusal> {
  found ??= search();
  return found;
}
