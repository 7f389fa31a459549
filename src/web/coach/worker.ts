// The coach thinks here, on a thread of its own, so that the page never freezes.
import { type Hint, hintFor } from "../../coach/hint.ts";
import { type Review, reviewOf } from "../../coach/review.ts";
import { type Story, storyOf } from "../../coach/story.ts";
import { fromSave } from "../../engine/load.ts";
import { isRefusal, orThrow, type Refusal, refuse } from "../../engine/refusal.ts";
import type { Save } from "../../engine/save.ts";
import { EDITIONS } from "../../games/index.ts";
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
  const match = orThrow(fromSave(save, EDITIONS));
  if (wanted === "hint") return hintFor(match, tablesAt(app));
  const review = await reviewOf(match, tablesAt(app));
  return isRefusal(review) ? review : { review, story: storyOf(match, review) };
}

addEventListener("message", async ({ data, ports }: MessageEvent<Request>) => {
  const failed = (error: Error): Refusal => refuse(`The coach could not be loaded: ${error.message}`);
  ports[0]?.postMessage(await answer(data).catch(failed));
});
