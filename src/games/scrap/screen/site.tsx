import type { VNode } from "preact";
import { useId } from "preact/hooks";
import { upTo } from "../../../web/parts/stage.tsx";
import type { Expedition, Weather } from "../state.ts";
import { dollars } from "../units.ts";
import { landmarkOf, Silhouette } from "./landmarks.tsx";
import { Robot, Ship } from "./machines.tsx";

interface SiteProps {
  readonly place: string;
  readonly weather: Weather;
  readonly landed: boolean;
  readonly robots: number;
  /** How many of them work. */
  readonly working: number;
  /** The expedition that has just ended. A new `turn` plays it again. */
  readonly trip?: Expedition;
  readonly turn?: number;
}

function Sky({ weather }: { weather: Weather }): VNode {
  const id = useId();
  const light = weather === "Eclipsed" ? 26 : weather === "Stormy" ? 36 : 52;
  return (
    <>
      <linearGradient id={id} x2="0" y2="1">
        <stop stop-color="#0d1226" />
        <stop offset="1" stop-color={`hsl(var(--hue) 55% ${light}%)`} />
      </linearGradient>
      <rect width="640" height="290" fill={`url(#${id})`} />
      {upTo(40).map((star) => (
        <circle
          key={star}
          cx={(star * star * 29 + 13) % 640}
          cy={(star * 61) % 170}
          r={0.6 + (star % 3) * 0.35}
          fill="#fff"
          opacity=".7"
        />
      ))}
      <circle cx="330" cy="84" r="44" fill="#fff4d6" opacity=".14" />
      <circle cx="330" cy="84" r="29" fill="#fff4d6" />
      {weather === "Eclipsed" && <circle cx="332" cy="83" r="27.5" fill="#0d1226" />}
      {weather === "Stormy" && (
        <g class="drift">
          <path d="M300 100l-16 44h14l-10 40 34-54h-15l13-30z" fill="#ffe66b" />
          <path
            d="M226 106a22 22 0 0 1 8-42 36 36 0 0 1 64-20 40 40 0 0 1 72 16 24 24 0 1 1 10 46zM470 64a16 16 0 0 1 8-30 28 28 0 0 1 52-4 18 18 0 1 1 14 34z"
            fill="#414a60"
          />
        </g>
      )}
      <path
        d="M0 240l60-34 50 20 70-44 80 50 60-22 90 30 90-46 70 30 70-18v90H0z"
        fill="hsl(var(--hue) 32% 24%)"
        opacity=".7"
      />
    </>
  );
}

/** The broken lie where they fell. Those of the last expedition are seen to go out, and to return or not. */
function Crew({ robots, working, trip }: Pick<SiteProps, "robots" | "working" | "trip">): VNode {
  const firstSent = working - (trip?.returned ?? 0);
  return (
    <>
      {upTo(robots).map((number) => {
        const broken = number >= working;
        const sent = number >= firstSent && number < firstSent + (trip?.sent ?? 0);
        const [berth, site] = [200 + (192 * number) / robots, 400 + (248 * number) / robots];
        return (
          <g
            key={number}
            class={`robot ${broken ? "broken" : "working"} ${sent ? "sent" : ""}`}
            style={{ "--berth": `${berth}px`, "--site": `${site}px` }}
          >
            <g transform="scale(1.2)">
              <g class="whole">
                <Robot number={number} />
                {sent && !broken && (
                  <path
                    class="load"
                    d="M6-22h17v15H6zm0 0 17 15"
                    fill="#c98a3c"
                    stroke="#5a3812"
                    stroke-width="1.5"
                  />
                )}
              </g>
              {broken && (
                <g class="wreck">
                  <path
                    d="M22-30q-8-8 0-14t0-14"
                    fill="none"
                    stroke="#fff7"
                    stroke-width="4"
                    stroke-linecap="round"
                  />
                  <g transform="translate(-16 -9) rotate(84) scale(.8)">
                    <Robot number={number} broken />
                  </g>
                </g>
              )}
            </g>
          </g>
        );
      })}
    </>
  );
}

export function Site({ place, weather, landed, robots, working, trip, turn }: SiteProps): VNode {
  return (
    <svg
      class="site"
      style={{ "--hue": landmarkOf(place).hue }}
      viewBox="0 0 640 360"
      preserveAspectRatio="xMidYMax slice"
      aria-hidden="true"
    >
      <Sky weather={weather} />
      <g transform="translate(366 90) scale(1.3)">
        <Silhouette place={place} />
      </g>
      <path d="M0 280q160-10 320 0t320 0v80H0z" fill="hsl(var(--hue) 20% 25%)" />
      <path
        d="M40 340h50M250 346h30M370 296h40M520 344h60"
        stroke="#0003"
        stroke-width="7"
        stroke-linecap="round"
      />
      {weather === "Flooded" && (
        <>
          <path
            d="M0 296q20-9 40 0t40 0 40 0 40 0 40 0 40 0 40 0 40 0 40 0 40 0 40 0 40 0 40 0 40 0 40 0 40 0v64H0z"
            fill="#2f8fd6"
            opacity=".65"
          />
          <path
            d={upTo(44)
              .map((drop) => `M${(drop * 97) % 640} ${(drop * drop * 13) % 280}l-5 14`)
              .join("")}
            stroke="#bfe3ff88"
            stroke-width="1.5"
          />
        </>
      )}
      <g class="ship" style={{ translate: landed ? "96px 322px" : "170px 244px" }}>
        <g transform="scale(1.2)">
          <Ship flying={!landed} />
        </g>
      </g>
      {landed && (
        <g key={trip && turn} transform="translate(0 326)">
          <Crew robots={robots} working={working} trip={trip} />
          {trip && working > 0 && (
            <text class="haul" x="250" y="-84">
              +{dollars(trip.scrap)}
            </text>
          )}
        </g>
      )}
    </svg>
  );
}

export function Cover(): VNode {
  return <Site place="Scrapyard" weather="Clear" landed robots={4} working={3} />;
}
