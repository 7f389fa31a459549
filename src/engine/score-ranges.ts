const MOST_BARS = 16;

export interface ScoreRange {
  readonly low: number;
  readonly high: number;
  readonly games: number;
}

/** Games by score, lowest first, as few enough bars to take in: one for each score, or else for each round range. */
export function inRanges(scores: readonly { score: number; games: number }[]): ScoreRange[] {
  if (scores.length <= MOST_BARS)
    return scores.map(({ score, games }) => ({ low: score, high: score, games }));
  const [lowest, highest] = [scores[0]?.score ?? 0, scores.at(-1)?.score ?? 0];
  const barsOf = (width: number): number => Math.floor(highest / width) - Math.floor(lowest / width) + 1;
  const areWhole = scores.every(({ score }) => Number.isInteger(score));
  let width = areWhole ? 2 : 0.002;
  // 2, 5, 10, 20, 50 and so on.
  for (let step = 0; barsOf(width) > MOST_BARS; step++) width *= step % 3 === 0 ? 2.5 : 2;
  return Array.from({ length: barsOf(width) }, (_, index) => {
    const bar = Math.floor(lowest / width) + index;
    const inside = scores.filter(({ score }) => Math.floor(score / width) === bar);
    return {
      low: bar * width,
      high: (bar + 1) * width - (areWhole ? 1 : 0),
      games: inside.reduce((sum, { games }) => sum + games, 0),
    };
  });
}
