// The coach thinks here, on a thread of its own, so that the page never freezes.

import { type Hint, hintFor } from "../../coach/hint.ts";
import type { Review } from "../../coach/review.ts";
import { type Story, tellReview } from "../../coach/story.ts";
import { fromSave } from "../../engine/load.ts";
import { orThrow, type Refusal, refuse } from "../../engine/refusal.ts";
import type { Save } from "../../engine/save.ts";
import { CATALOG } from "../../games/catalog.ts";
import { tablesAt } from "./tables.ts";

export interface Answers {
  hint: Hint;
  review: { review: Review; story: Story };
}

export interface Request {
  readonly wanted: keyof Answers;
  readonly save: Save;
  /** The app's address. */
  readonly app: string;
}

async function answer({ wanted, save, app }: Request): Promise<Answers[keyof Answers] | Refusal> {
  const match = orThrow(fromSave(save, CATALOG));
  if (wanted === "hint") return hintFor(match, tablesAt(app));
  return tellReview(match, tablesAt(app));
}

addEventListener("message", async ({ data, ports }: MessageEvent<Request>) => {
  const failed = (error: Error): Refusal => refuse(`The coach could not be loaded: ${error.message}`);
  ports[0]?.postMessage(await answer(data).catch(failed));
});
