import { WEATHERS } from "../../state.ts";

/**
 * The mean of the best choice, over every mix of weather. `offers` holds the value of each of a model's
 * `landings`, and is used up. The best offer is taken whenever its weather comes, the next best when its
 * weather comes and the first one's does not, and so on, until Home is better.
 */
export function meanOfBest(home: number, offers: Float64Array): number {
  const skies = WEATHERS.length;
  let mean = 0;
  let undecided = 1;
  while (undecided > 0) {
    let best = 0;
    let offer = home;
    for (let index = 0; index < offers.length; index++) {
      if ((offers[index] as number) > offer) {
        offer = offers[index] as number;
        best = index;
      }
    }
    if (offer === home) break;
    const first = best - (best % skies);
    let stillPossible = 0;
    for (let index = first; index < first + skies; index++) if (offers[index] !== -Infinity) stillPossible++;
    mean += (undecided / stillPossible) * offer;
    undecided -= undecided / stillPossible;
    offers[best] = -Infinity;
  }
  return mean + undecided * home;
}
