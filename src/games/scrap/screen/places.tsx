import type { ComponentChildren, VNode } from "preact";
import type { ScrapView } from "../state.ts";
import { dollars, scrapRange } from "../units.ts";
import { Icon } from "./icons.tsx";
import { landmarkOf, Silhouette } from "./landmarks.tsx";

interface PlacesProps {
  readonly view: ScrapView;
  /** Absent when the places are only shown. */
  readonly go?: (place: string) => void;
  readonly suggested?: string | undefined;
  /** One more tile. */
  readonly children?: ComponentChildren;
}

export function Star(): VNode {
  return (
    <span role="img" aria-label="suggested">
      ★
    </span>
  );
}

/** Today's places with their weather, odds and fees. The first is Home. */
export function Places({ view, go, suggested, children }: PlacesProps): VNode {
  return (
    <div class="chart" data-result={go && ""}>
      {view.locations.map((place, index) => {
        const { name, weather, fee, survival } = place;
        return (
          <button
            key={name}
            type="button"
            class={fee > view.balance ? "dear" : name === suggested ? "suggested" : undefined}
            data-focus={(go && (suggested ? name === suggested : index === 1)) || undefined}
            disabled={!go}
            onClick={() => go?.(name)}
          >
            <strong>
              <svg
                class="badge"
                style={{ "--hue": landmarkOf(name).hue }}
                viewBox="-10 -30 220 180"
                aria-hidden="true"
              >
                <Silhouette place={name} />
              </svg>
              {name} {name === suggested && <Star />}
            </strong>{" "}
            {index === 0 ? (
              <>
                <b>{view.cargo > 0 ? `Sell ${dollars(view.cargo)}` : "Nothing to sell"}</b>{" "}
                <small>Takes the whole day</small>
              </>
            ) : (
              <>
                <span>
                  <b>{scrapRange(place)}</b> <small>{survival}% survive</small>
                </span>{" "}
                <small>
                  <Icon name={weather} /> {weather} · {fee > 0 ? `fee ${dollars(fee)}` : "free"}
                </small>
              </>
            )}
          </button>
        );
      })}
      {children}
    </div>
  );
}
