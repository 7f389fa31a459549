import type { Coach } from "../engine/coach.ts";
import type { Match } from "../engine/match.ts";
import { eachStep } from "../engine/replay.ts";

/**
 * What chance added to a game's score, as a figure whose mean is exactly 0 however the game is played, and wherever
 * it is broken off. A review's luck will not do for that, since it also holds the solver's error.
 */
export function luckCorrectionOf(match: Match, coach: Coach): number {
  if (coach.luckCorrection)
    return coach.luckCorrection(eachStep(match), match.edition.start(match.seed).view);
  // An exact coach's worth of a move is the true mean of what follows it.
  let luck = 0;
  let moves = 0;
  for (const { view, prompt, action } of eachStep(match)) {
    if (moves++ > 0) luck += coach.best(view, prompt).value;
    luck -= coach.worth(view, prompt, action);
  }
  if (moves === 0) return 0;
  const { view, prompt, outcome } = match;
  return luck + (prompt ? coach.best(view, prompt).value : (outcome?.score ?? 0));
}
