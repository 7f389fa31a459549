// Does the review teach? From `careful`, one kind of decision at a time is handed to the coach.
import { costsByKind, weighSteps } from "../src/coach/weigh.ts";
import { plainBotOf, playOut } from "../src/engine/bots.ts";
import type { ScrapEdition } from "../src/games/scrap/actions.ts";
import { type Action, buy, route, START, spell } from "../src/games/scrap/actions.ts";
import { carefulAction } from "../src/games/scrap/bots.ts";
import { routings, sendOrLeave } from "../src/games/scrap/coach/solver/advice.ts";
import { Model } from "../src/games/scrap/coach/solver/model.ts";
import { type DayPlan, Planner } from "../src/games/scrap/coach/solver/planner.ts";
import { DawnTable, fingerprintFor } from "../src/games/scrap/coach/solver/table.ts";
import { SCRAP, SPRINT } from "../src/games/scrap/editions.ts";
import { atHome, type ScrapView } from "../src/games/scrap/state.ts";
import { readTable } from "../src/node/tables.ts";
import { type Estimate, Moments } from "../src/simulation/interval.ts";
import { decodeTable } from "../src/solving/table.ts";
import type { Finding } from "./measure.ts";

/** A bot that never buys is given the coach's plan for a player who buys nothing today. */
function planFor(planner: Planner, kinds: readonly string[], view: ScrapView): DayPlan {
  const position = planner.model.positionOf(view);
  return kinds.includes("store") ? planner.plan(position) : planner.planWithoutShopping(position);
}

/** Where to land. With `selling` the coach says whether it is a day to sell, and with `site`, where to salvage. */
function placeWith(planner: Planner, kinds: readonly string[], view: ScrapView): Action {
  const [home, ...sites] = routings(view) as [ScrapView, ...ScrapView[]];
  const worth = (routed: ScrapView): number => planFor(planner, kinds, routed).value;
  const best = (views: ScrapView[]): ScrapView =>
    views.reduce((most, other) => (worth(other) > worth(most) ? other : most));
  const free = carefulAction(planner.model.rules, { ...home, daysLeft: 2 });
  const site = kinds.includes("site")
    ? best(sites)
    : { ...view, location: free.verb === "route" ? free.name : home.location };
  const { location } = kinds.includes("selling") ? best([home, site]) : view.daysLeft === 1 ? home : site;
  return location === view.location ? START : route(location);
}

/** `careful`, with the coach's decisions of some kinds. */
function carefulWith(planner: Planner, kinds: readonly string[], view: ScrapView): Action {
  if (view.phase === "orbiting") return placeWith(planner, kinds, view);
  const own = carefulAction(planner.model.rules, view);
  if (atHome(view)) return own;
  const { purchase, party } = planFor(planner, kinds, view);
  if (purchase) return buy(purchase.name);
  return kinds.includes(view.robots > 1 ? "party" : "stopping") ? sendOrLeave(party) : own;
}

async function teachingOf(edition: ScrapEdition, games: number): Promise<Finding[]> {
  const file = await readTable(edition);
  const rules = edition.parameters;
  const planner = new Planner(new DawnTable(new Model(rules), decodeTable(file, fingerprintFor(rules))));
  const coach = await edition.loadCoach(async () => file);
  const plain = Array.from({ length: games }, (_, game) =>
    playOut(edition, `teaching-${game}`, plainBotOf(edition)),
  );
  const reviewed = plain.slice(0, Math.ceil(games / 5));
  const costs = costsByKind(
    edition.kinds,
    reviewed.flatMap((match) => [...weighSteps(match, coach)]),
  );
  function gainWith(kinds: readonly string[]): Estimate {
    const gain = new Moments();
    for (const { seed, outcome } of plain) {
      const taught = playOut(edition, seed, (view) => spell(carefulWith(planner, kinds, view)));
      gain.add((taught.outcome?.score as number) - (outcome?.score as number));
    }
    return gain.estimate();
  }
  const { change } = edition.voice.scale;
  const inWords = ({ meanScore, standardError }: Estimate): string =>
    `${meanScore < 0 ? "loses" : "gains"} ${change(Math.abs(meanScore))} +/- ${change(1.96 * standardError)}`;
  const gains = costs.map(({ kind, cost }) => ({ kind, cost: cost / reviewed.length, ...gainWith([kind]) }));
  const most = gains.reduce((best, other) => (other.meanScore > best.meanScore ? other : best));
  const firstTwo = costs.slice(0, 2).map(({ kind }) => kind);
  return [
    ...gains.map(
      (gain): Finding => [
        `Scrap, ${edition.rules}: ${gain.kind}, said to cost ${change(gain.cost)}`,
        inWords(gain),
      ],
    ),
    [
      "The kind that gains most",
      most.kind,
      `the one ranked first (${firstTwo[0]})`,
      most.kind === firstTwo[0],
    ],
    [`The first two together: ${firstTwo.join(" and ")}`, inWords(gainWith(firstTwo))],
  ];
}

export async function scrapTeaching(games = 300): Promise<Finding[]> {
  return [...(await teachingOf(SCRAP, games)), ...(await teachingOf(SPRINT, 5 * games))];
}
