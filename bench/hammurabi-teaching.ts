// Does the review teach? The steward takes the coach's answers for one kind of decision at a time, and the kind
// that his reviews rank first should be the one that gains most.
import { loadCoach } from "../src/coach/coaches.ts";
import { costlySteps, costsByKind } from "../src/coach/weigh.ts";
import { playOut } from "../src/engine/bots.ts";
import { editionTitle } from "../src/engine/edition.ts";
import { stewardsAnswer } from "../src/games/hammurabi/bots.ts";
import type { HammurabiView, QuestionId } from "../src/games/hammurabi/city.ts";
import { chooseStarving } from "../src/games/hammurabi/coach/solver/choices.ts";
import { answerFor } from "../src/games/hammurabi/coach/solver/plan.ts";
import { Planner } from "../src/games/hammurabi/coach/solver/planner.ts";
import { unpackTable } from "../src/games/hammurabi/coach/solver/table.ts";
import { HAMMURABI, HAMMURABI_1978, MERCHANT } from "../src/games/hammurabi/editions.ts";
import type { HammurabiEdition } from "../src/games/hammurabi/hammurabi.ts";
import { readTable } from "../src/node/tables.ts";
import { Moments } from "../src/simulation/interval.ts";
import type { Finding } from "./measure.ts";

const KIND_OF: Readonly<Record<QuestionId, string>> = {
  buy: "land",
  sell: "land",
  feed: "food",
  plant: "seed",
};

/**
 * For land this is the coach's best trade that still feeds everyone. Its very best trade often leaves too little
 * grain for that, which would change the steward's feeding as well as his trading.
 */
function coachsAnswer(planner: Planner, id: QuestionId, city: HammurabiView): number {
  if (KIND_OF[id] !== "land") return planner.bestAnswer(id, city);
  return answerFor(chooseStarving(planner.forecasts(city.year), id, city), id, city);
}

async function lessonsUnder(edition: HammurabiEdition, games: number): Promise<Finding[]> {
  const rules = edition.parameters;
  const coach = await loadCoach(edition, readTable);
  const planner = new Planner(edition, unpackTable(rules, await readTable(edition)));
  const stewards = Array.from({ length: games }, (_, game) => playOut(edition, `teaching-${game}`));
  const costs = costsByKind(
    edition.kinds,
    stewards.flatMap((match) => costlySteps(match, coach)),
  );
  const kinds = edition.kinds.map((kind) => {
    const gain = new Moments();
    for (const { seed, outcome } of stewards) {
      const taught = playOut(edition, seed, (city, prompt) =>
        KIND_OF[prompt.id] === kind
          ? coachsAnswer(planner, prompt.id, city)
          : stewardsAnswer(rules, prompt.id, city),
      );
      gain.add((taught.outcome?.score ?? 0) - (outcome?.score ?? 0));
    }
    return {
      kind,
      cost: (costs.find((entry) => entry.kind === kind)?.cost ?? 0) / games,
      ...gain.estimate(),
    };
  });
  const mostGained = Math.max(...kinds.map(({ meanScore }) => meanScore));
  return kinds
    .sort((a, b) => b.cost - a.cost)
    .map(({ kind, cost, meanScore, standardError }, rank): Finding => {
      const what = `${editionTitle(edition)}: the steward with the coach's ${kind}`;
      const figure = `blamed for ${cost.toFixed(2)} stars, gains ${meanScore.toFixed(2)} +/- ${(1.96 * standardError).toFixed(2)}`;
      return rank === 0
        ? [what, figure, "ranked first, so gains most", meanScore === mostGained]
        : [what, figure];
    });
}

export async function hammurabiTeaching(): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const edition of [HAMMURABI, HAMMURABI_1978, MERCHANT])
    findings.push(...(await lessonsUnder(edition, 2000)));
  return findings;
}
