import "./table.css";
import "./site.css";
import "./orders.css";
import type { VNode } from "preact";
import { line, type Passage } from "../../../engine/passage.ts";
import { isRefusal } from "../../../engine/refusal.ts";
import type { Step } from "../../../engine/replay.ts";
import { Prose } from "../../../web/parts/prose.tsx";
import type { Screen, TableProps } from "../../../web/parts/screen.ts";
import { Fold, Stage } from "../../../web/parts/stage.tsx";
import { useCard } from "../../../web/parts/use-card.ts";
import { givingUp, spell } from "../actions.ts";
import type { Game } from "../game.ts";
import { dayHeading, dayName, narrate } from "../reports.ts";
import { here, type ScrapEvent, type ScrapView } from "../state.ts";
import { suggestedAction } from "../suggestion.ts";
import { dollars } from "../units.ts";
import { isHopeless } from "../warnings.ts";
import { Funds } from "./funds.tsx";
import { ScrapLog } from "./log.tsx";
import { goingTo, Orders } from "./orders.tsx";
import { Places } from "./places.tsx";
import { Site } from "./site.tsx";
import { Store } from "./store.tsx";

type ScrapStep = Step<ScrapView, ScrapEvent>;

/** What the last tap did. The rest of the screen shows today, so yesterday's news says that it is that. */
function report(steps: readonly ScrapStep[], view: ScrapView): Passage {
  const [before, last] = [steps.at(-2), steps.at(-1)];
  if (!last) return [line("Land at a site to salvage. Cargo counts only once it is sold at Home.")];
  const sold =
    last.events[0]?.type === "left" ? before?.events.find((event) => event.type === "sold") : undefined;
  return [
    ...(view.day > last.view.day ? [line("Yesterday:", "heading")] : []),
    ...(sold ? [line(`You sell ${dollars(sold.amount)} worth of scrap.`, "good")] : []),
    ...narrate(last.events, view),
  ];
}

function Table({ match, steps, play, children }: TableProps<ScrapView, ScrapEvent>): VNode {
  const game = match as Game;
  const card = useCard(game.edition);
  const { view, outcome, parameters: rules } = game;
  const { name, weather } = here(view);
  const last = steps.at(-1);
  const landed = view.phase === "landed";
  const working = outcome?.verdict === "shut-down" ? 0 : view.robots;
  const suggested = game.marks.unaided ? null : suggestedAction(card, view);
  return (
    <Stage
      scene={
        <>
          <div class="picture">
            <Site
              place={name}
              weather={weather}
              landed={landed}
              robots={rules.robots}
              working={working}
              trip={last?.events.find((event) => event.type === "expedition")}
              turn={game.actions.length}
            />
            <p class="plaque">
              {dayName(view)} · {landed ? `${name} · ${weather}` : "in orbit"}
            </p>
          </div>
          <div class="radio">
            <Prose passage={report(steps, view)} />
          </div>
          <Funds rules={rules} view={{ ...view, robots: working }} over={outcome !== null} />
        </>
      }
      panel={
        <>
          {play && <Orders rules={rules} view={view} play={play} suggested={suggested} />}
          {children}
        </>
      }
      details={
        <>
          {rules.items.length > 0 && <Store game={game} play={play} suggested={suggested} />}
          <ScrapLog steps={steps} />
          {!outcome && (!play || landed) && (
            <Fold title="Today's places">
              <Places view={view} />
            </Fold>
          )}
        </>
      }
    />
  );
}

export const SCREEN: Screen<ScrapView, ScrapEvent> = {
  Table,
  news: (step) => (step.after.day > step.view.day ? dayHeading(step.after) : []),
  async gestureFrom(match, move) {
    const { view } = match;
    if (isHopeless(view)) return givingUp(view).map(spell);
    const action = (match as Game).read(move);
    if (isRefusal(action) || view.phase === "landed" || action.verb === "buy") return [move];
    return goingTo(view, action.verb === "route" ? action.name : view.location);
  },
};
