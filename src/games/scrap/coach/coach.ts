import type { Coach } from "../../../engine/coach.ts";
import { listed } from "../../../engine/wording.ts";
import { firstWord } from "../../../engine/words.ts";
import type { ScrapEvent, ScrapView } from "../state.ts";
import { dollars, robots } from "../units.ts";
import { adviceFor, bestRouted, worthOf } from "./advice.ts";
import { Planner } from "./planner.ts";
import { reasonFor } from "./reasons.ts";
import { readDawns } from "./table.ts";

/** In days. `npm run bench -- error` prints the errors that it covers. */
const TOLERANCE = 0.25;

function describeLuck(events: readonly ScrapEvent[], view: ScrapView): string {
  for (const event of events.toReversed()) {
    if (event.type === "cargo-lost")
      return `every robot broke, and ${dollars(event.amount)} of cargo was lost`;
    if (event.type === "expedition")
      return `${event.returned} of ${robots(event.sent)} came back, and the haul was ${dollars(event.scrap)}`;
  }
  // The weather that matters is at the richest sites within the balance.
  const sites = view.locations.filter(({ fee }) => fee <= view.balance).slice(-3);
  return `day ${view.day} dawned ${listed(
    sites.map(({ name, weather }) => `${weather.toLowerCase()} at the ${name}`),
    "and",
  )}`;
}

const KINDS: Readonly<Record<string, string>> = {
  buy: "store",
  send: "party",
  leave: "stopping",
  sell: "selling",
};

export function loadCoach(table: Uint8Array): Coach<ScrapView, ScrapEvent, string> {
  const planner = new Planner(readDawns(table));
  const coach: Coach<ScrapView, ScrapEvent, string> = {
    tolerance: TOLERANCE,
    best: (view) => adviceFor(planner, view),
    worth: (view, _prompt, move) => worthOf(planner, view, move),
    explain: (view, _prompt, advice) => [reasonFor(bestRouted(planner, view), advice)],
    blame: ({ view, action }) => ({
      kind: KINDS[firstWord(action)[0]] ?? "site",
      better: adviceFor(planner, view).action,
    }),
    why: ({ view, prompt }) => coach.explain(view, prompt, coach.best(view, prompt)).join(" "),
    ruleOfThumb: (_kind, [worst]) => (worst ? coach.why(worst) : ""),
    describeLuck: ({ events, after }) => describeLuck(events, after),
  };
  return coach;
}
