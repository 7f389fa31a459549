import type { VNode } from "preact";
import type { ScrapView } from "../../../games/scrap/state.ts";
import { scrapRange } from "../../../games/scrap/tables.ts";
import { dollars } from "../../../games/scrap/units.ts";
import type { Play } from "../screen.ts";
import { Icon } from "./icons.tsx";
import { landmarkOf, Silhouette } from "./landmarks.tsx";

/** Today's places with their weather, odds and fees. Picking one sets the route. */
export function Chart({ view, play }: { view: ScrapView; play: Play | null }): VNode {
  return (
    <div class="chart">
      {view.locations.map((place) => {
        const routed = place.name === view.location;
        return (
          <button
            key={place.name}
            type="button"
            class={place.fee > view.balance ? "dear" : undefined}
            aria-pressed={routed}
            disabled={!play}
            onClick={() => routed || play?.(`route ${place.name}`)}
          >
            <svg
              class="badge"
              style={{ "--hue": landmarkOf(place.name).hue }}
              viewBox="-10 -30 220 180"
              aria-hidden="true"
            >
              <Silhouette place={place.name} />
            </svg>
            <strong>{place.name}</strong> <b>{place.maxScrap > 0 ? scrapRange(place) : "Sell cargo"}</b>{" "}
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
