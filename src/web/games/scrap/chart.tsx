import type { VNode } from "preact";
import type { ScrapView } from "../../../games/scrap/state.ts";
import { scrapRange } from "../../../games/scrap/tables.ts";
import { dollars } from "../../../games/scrap/units.ts";
import type { Play } from "../screen.ts";
import { Icon } from "./icons.tsx";
import { landmarkOf, Silhouette } from "./landmarks.tsx";

/** Today's places with their weather, odds and fees. Picking one sets the route. `suggested` is a move. */
export function Chart({
  view,
  play,
  suggested,
}: {
  view: ScrapView;
  play: Play | null;
  suggested?: string;
}): VNode {
  return (
    <div class="chart">
      {view.locations.map((place) => {
        const routed = place.name === view.location;
        const move = `route ${place.name}`;
        return (
          <button
            key={place.name}
            type="button"
            class={place.fee > view.balance ? "dear" : undefined}
            aria-pressed={routed}
            data-focus={move === suggested || undefined}
            disabled={!play}
            onClick={() => routed || play?.(move)}
          >
            <svg
              class="badge"
              style={{ "--hue": landmarkOf(place.name).hue }}
              viewBox="-10 -30 220 180"
              aria-hidden="true"
            >
              <Silhouette place={place.name} />
            </svg>
            <strong>
              {place.name} {move === suggested && <span class="tag">suggested</span>}
            </strong>{" "}
            <b>{place.maxScrap > 0 ? scrapRange(place) : "Sell cargo"}</b>{" "}
            <small>
              <Icon name={place.weather} /> {place.weather} ·{" "}
              {place.fee > 0 ? `fee ${dollars(place.fee)}` : "free"}
            </small>{" "}
            <small>{place.maxScrap > 0 && `${place.survival}% survive`}</small>
          </button>
        );
      })}
    </div>
  );
}
