import type { Advice } from "../../../engine/edition.ts";
import { firstWord } from "../../../engine/words.ts";
import { atHome, type ScrapView } from "../state.ts";
import { type Plan, type Planner, positionOf, TIE } from "./planner.ts";

/** The best plan for a day spent at `location`. */
export interface Course extends Plan {
  readonly location: string;
}

/** One course for each place that the balance allows, Home first. */
export function coursesFrom(planner: Planner, view: ScrapView): Course[] {
  return view.locations
    .filter(({ fee }) => fee <= view.balance)
    .map(({ name }) => ({ ...planner.plan(positionOf({ ...view, location: name })), location: name }));
}

/** Takes no notice of the present route, so that following the advice never changes it. */
export function bestCourse(courses: readonly Course[]): Course {
  return courses.reduce((best, course) => (course.value > best.value + TIE ? course : best));
}

export function adviceFor(planner: Planner, view: ScrapView): Advice {
  if (view.phase === "orbiting") {
    const { location, purchases, value } = bestCourse(coursesFrom(planner, view));
    const [item] = purchases;
    // At Home the shopping waits for the sale.
    if (item && location !== view.locations[0]?.name) return { move: `buy ${item.name}`, value };
    return { move: location === view.location ? "start" : `route ${location}`, value };
  }
  const { purchases, party, value } = planner.plan(positionOf(view));
  const [item] = purchases;
  if (atHome(view) && view.cargo > 0) return { move: "sell", value };
  if (item) return { move: `buy ${item.name}`, value };
  return { move: party > 0 ? `send ${party}` : "leave", value };
}

export function worthOf(planner: Planner, view: ScrapView, move: string): number {
  const [verb, rest] = firstWord(move);
  switch (verb) {
    case "start":
      return planner.plan(positionOf(view)).value;
    case "buy": {
      const price = view.store.find(({ name }) => name === rest)?.price ?? 0;
      return adviceFor(planner, { ...view, items: [...view.items, rest], balance: view.balance - price })
        .value;
    }
    case "send":
    case "leave":
      return planner.choices(positionOf(view))[Number(rest)] ?? view.day;
    default:
      // A route can be changed, and the rest of a cargo can still be sold.
      return adviceFor(planner, view).value;
  }
}
