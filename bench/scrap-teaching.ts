// Does the review teach? From `careful`, one kind of decision at a time is handed to the coach.
import { costsByKind, weighSteps } from "../src/coach/weigh.ts";
import { plainBotOf, playOut } from "../src/engine/bots.ts";
import { type Action, buy, route, START, spell } from "../src/games/scrap/actions.ts";
import { carefulAction } from "../src/games/scrap/bots.ts";
import { bestOf, planAt, routings, sendOrLeave } from "../src/games/scrap/coach/advice.ts";
import { Model } from "../src/games/scrap/coach/model.ts";
import { Planner } from "../src/games/scrap/coach/planner.ts";
import { DawnTable, fingerprintFor } from "../src/games/scrap/coach/table.ts";
import { SCRAP, SPRINT } from "../src/games/scrap/editions.ts";
import type { ScrapEdition } from "../src/games/scrap/rules.ts";
import { atHome, type ScrapView } from "../src/games/scrap/state.ts";
import { readTable } from "../src/node/tables.ts";
import { Moments } from "../src/simulation/interval.ts";
import { decodeTable } from "../src/solving/table.ts";
import type { Finding } from "./measure.ts";

/** Where to land. The coach says whether it is a day to sell, or which site on a day of salvage. */
function placeWith(planner: Planner, kind: string, view: ScrapView): Action {
  const { rules } = planner.model;
  const to = ({ location }: ScrapView): Action => (location === view.location ? START : route(location));
  const [home, ...sites] = routings(view) as [ScrapView, ...ScrapView[]];
  if (kind === "site" && view.daysLeft > 1) return to(bestOf(planner, sites));
  if (kind !== "selling") return carefulAction(rules, view);
  const free = carefulAction(rules, { ...home, daysLeft: 2 });
  return to(bestOf(planner, [home, { ...view, location: free.verb === "route" ? free.name : home.location }]));
}

/** `careful`, with the coach's decisions of one kind. */
function carefulWith(planner: Planner, kind: string, view: ScrapView): Action {
  if (view.phase === "orbiting") return placeWith(planner, kind, view);
  const own = carefulAction(planner.model.rules, view);
  if (atHome(view) || !["store", view.robots > 1 ? "party" : "stopping"].includes(kind)) return own;
  const { purchase, party } = planAt(planner, view);
  if (kind === "store") return purchase ? buy(purchase.name) : own;
  return sendOrLeave(party);
}

async function teachingOf(edition: ScrapEdition, games: number): Promise<Finding[]> {
  const file = await readTable(edition);
  const rules = edition.parameters;
  const planner = new Planner(new DawnTable(new Model(rules), decodeTable(file, fingerprintFor(rules))));
  const coach = await edition.loadCoach(async () => file);
  const plain = Array.from({ length: games }, (_, game) => playOut(edition, `teaching-${game}`, plainBotOf(edition)));
  const reviewed = plain.slice(0, Math.ceil(games / 5));
  const costs = costsByKind(edition.kinds, reviewed.flatMap((match) => [...weighSteps(match, coach)]));
  const gains = costs.map(({ kind, cost }) => {
    const gain = new Moments();
    for (const { seed, outcome } of plain) {
      const taught = playOut(edition, seed, (view) => spell(carefulWith(planner, kind, view)));
      gain.add((taught.outcome?.score as number) - (outcome?.score as number));
    }
    return { kind, cost: cost / reviewed.length, ...gain.estimate() };
  });
  const { change } = edition.voice.scale;
  const mostGained = gains.reduce((most, other) => (other.meanScore > most.meanScore ? other : most));
  return [
    ...gains.map(({ kind, cost, meanScore, standardError }): Finding => [
      `Scrap, ${edition.rules}: ${kind}, said to cost ${change(cost)}`,
      `${meanScore < 0 ? "loses" : "gains"} ${change(Math.abs(meanScore))} +/- ${change(1.96 * standardError)}`,
    ]),
    ["The kind that gains most", mostGained.kind, `the one ranked first (${gains[0]?.kind})`, mostGained === gains[0]],
  ];
}

export async function scrapTeaching(games = 100): Promise<Finding[]> {
  return [...(await teachingOf(SCRAP, games)), ...(await teachingOf(SPRINT, 10 * games))];
}
