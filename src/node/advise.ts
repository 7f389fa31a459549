import type { Hint } from "../coach/hint.ts";
import type { Match } from "../engine/match.ts";
import type { Passage } from "../engine/passage.ts";
import { isRefusal, type Refusal, refuse } from "../engine/refusal.ts";
import { messageOf } from "../engine/wording.ts";

/** A hint for a game under way. The coach is loaded only now, and its failure does not end the game. */
export async function advise(match: Match): Promise<{ hint: Hint; text: Passage } | Refusal> {
  try {
    const [{ hintFor, hintText }, { readTable }] = await Promise.all([
      import("../coach/hint.ts"),
      import("./tables.ts"),
    ]);
    const hint = await hintFor(match, readTable);
    return isRefusal(hint) ? hint : { hint, text: hintText(hint) };
  } catch (error) {
    return refuse(`The coach could not be loaded: ${messageOf(error)}`);
  }
}
