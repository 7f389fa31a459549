import type { Match } from "../../../engine/match.ts";
import { type Refusal, refuse } from "../../../engine/refusal.ts";
import { rewind, stepsOf } from "../../../engine/replay.ts";
import { stewardsAnswer } from "../../../games/hammurabi/bots.ts";
import type { HammurabiEvent, HammurabiView, QuestionId } from "../../../games/hammurabi/city.ts";
import type { HammurabiEdition } from "../../../games/hammurabi/hammurabi.ts";

export type Reign = Match<HammurabiView, HammurabiEvent>;

/** A year's four answers, and what they leave before chance has its say. */
export interface Plan {
  /** The answer to the question being asked. */
  readonly answer: number;
  readonly bought: { readonly acres: number; readonly bushels: number };
  readonly sold: { readonly acres: number; readonly bushels: number };
  readonly planted: { readonly acres: number; readonly bushels: number };
  /** The city with the people fed and the seed in the ground. */
  readonly city: HammurabiView;
}

const NOTHING = { acres: 0, bushels: 0 };

/** Plays out the year on a copy: the typed answer first, then the steward's. Its luck is never looked at. */
export function planYear(match: Reign, typed: string): Plan | Refusal {
  const { laws } = match.edition as HammurabiEdition;
  const { year } = match.view;
  const draft = rewind(match, match.moves.length);
  let city = draft.view;
  const { refusal } = draft.play(typed);
  if (refusal !== null) return refuse(refusal);
  const answer = Number(draft.moves.at(-1));
  while (draft.prompt && draft.view.year === year) {
    city = draft.view;
    draft.play(stewardsAnswer(laws, draft.prompt.id as QuestionId, city));
  }
  const events = stepsOf(draft).flatMap((step) => (step.view.year === year ? step.events : []));
  const planted = events.find((event) => event.type === "planted") ?? NOTHING;
  return {
    answer,
    bought: events.find((event) => event.type === "bought") ?? NOTHING,
    sold: events.find((event) => event.type === "sold") ?? NOTHING,
    planted,
    city: { ...city, grain: city.grain - planted.bushels },
  };
}
