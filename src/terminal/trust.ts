import { line } from "../engine/passage.ts";
import { askYesOrNo } from "../node/io/ask.ts";
import { onTerminal, releaseInput, standardInput } from "../node/io/input.ts";
import { show } from "../node/io/screen.ts";
import { whyNotConfined } from "../node/programs/confinement.ts";
import type { Flag } from "./arguments/usage.ts";
import { WrongCall } from "./arguments/wrong-call.ts";

export const TRUST: Flag = {
  name: "trust",
  summary: "Run the programs unconfined, with your own files and network.",
};

const RISK = "Unconfined, each program can read and change your files, read the others, and use the network.";

/**
 * Whether to confine a run's programs. Where the system cannot, a run of `several` people's programs asks first, and
 * is a wrong call without a yes or `trust`.
 */
export async function confineOrAsk({
  trust,
  several,
}: {
  trust: boolean;
  several: boolean;
}): Promise<boolean> {
  if (trust || !several) return false;
  const objection = whyNotConfined();
  if (!objection) return true;
  const warning = `${objection.refusal} ${RISK}`;
  if (!onTerminal()) throw new WrongCall(`${warning} If you trust them all, add --trust.`);
  show([line(warning, "warning")]);
  const agreed = await askYesOrNo(standardInput(), "Run them all the same?", false);
  releaseInput();
  if (!agreed) throw new WrongCall("Nothing was run.");
  return false;
}
