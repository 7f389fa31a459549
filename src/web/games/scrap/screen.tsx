import "./scrap.css";
import "./site.css";
import "./orders.css";
import type { VNode } from "preact";
import type { Step } from "../../../engine/replay.ts";
import { nextCommand } from "../../../games/scrap/guidance.ts";
import { dayHeading, narrate } from "../../../games/scrap/reports.ts";
import { here, type ScrapEvent, type ScrapView } from "../../../games/scrap/state.ts";
import { Prose } from "../../parts/prose.tsx";
import { Card, Stage } from "../../parts/stage.tsx";
import type { Screen, TableProps } from "../screen.ts";
import { Funds, Log, Store } from "./books.tsx";
import { Chart } from "./chart.tsx";
import { Orders } from "./orders.tsx";
import { Cover, Site, type SiteProps } from "./site.tsx";

/** When the last robot breaks the day ends at once, so the picture lingers on the wrecks until the next move. */
function picture(
  view: ScrapView,
  last: Step<ScrapView, ScrapEvent> | undefined,
): SiteProps & { day: number } {
  const trip = last?.events.find((event) => event.type === "expedition");
  const shown = last && trip ? last.view : view;
  const { name, weather } = here(shown);
  const working = shown.robots - (trip ? trip.sent - trip.returned : 0);
  return { day: shown.day, place: name, weather, landed: shown.phase === "landed", working, trip };
}

function Table({ match, steps, play, children }: TableProps<ScrapView, ScrapEvent>): VNode {
  const { view, outcome } = match;
  const last = steps.at(-1);
  const site = picture(view, last);
  return (
    <Stage
      scene={
        <>
          <div class="picture">
            <Site {...site} working={outcome ? 0 : site.working} turn={steps.length} />
            <p class="plaque">
              Day {site.day} · {site.landed ? "" : "above "}
              {site.place} · {site.weather}
            </p>
          </div>
          <div class="radio">
            <Prose passage={last ? narrate(last.events, view) : dayHeading(view).slice(1)} />
          </div>
          <Funds view={outcome ? { ...view, robots: 0, daysLeft: 0 } : view} />
        </>
      }
      panel={
        <>
          {play && (
            <Orders view={view} play={play} suggested={nextCommand(view, last && String(last.action))} />
          )}
          {children}
        </>
      }
      details={
        <>
          <Store view={view} play={play} />
          <Log steps={steps} />
          {!outcome && (!play || view.phase === "landed") && (
            <Card title="Today's places">
              <Chart view={view} play={null} />
            </Card>
          )}
        </>
      }
    />
  );
}

export const SCRAP_SCREEN: Screen<ScrapView, ScrapEvent> = {
  Cover,
  Table,
  news: ({ view, after }) => (after.day > view.day ? dayHeading(after) : []),
};
