import type { ComponentChildren, VNode } from "preact";
import { useId } from "preact/hooks";
import { upTo } from "../../../web/parts/stage.tsx";
import { foundCity, type HammurabiView } from "../city.ts";
import { foodFor } from "../formulas.ts";
import { type Rules, STANDARD_RULES } from "../rules.ts";
import { Granary, House, Palm, Ziggurat } from "./buildings.tsx";
import { Fields } from "./fields.tsx";
import { Grave, Person, Plague, Rat } from "./folk.tsx";

// The picture is scaled to the city with which the rules begin.
const FIRST_FIGURES = 20;
const FIRST_HOUSES = 8.3;
const FIRST_PLOTS = 20;
const YEARS_IN_GRANARY = 4;
const RATS_FOR_A_YEARS_FOOD = 10;
/** In the order in which they are built. */
const HOUSES = [190, 372, 152, 410, 228, 334, 114, 448, 76, 171, 391, 133, 429, 38, 95, 467];

export interface CityProps {
  readonly rules: Rules;
  readonly city: HammurabiView;
  readonly planted: number;
  readonly crop: number | null;
  /** How many would go without food. */
  readonly hungry?: number;
  readonly mood?: "uprising" | "festival";
}

function At({ x, y, children }: { x: number; y: number; children: ComponentChildren }): VNode {
  return <g transform={`translate(${x} ${y})`}>{children}</g>;
}

/** The sun crosses the sky once in a reign. `along` is from 0 to 1. */
function Sky({ along }: { along: number }): VNode {
  const id = useId();
  return (
    <>
      <linearGradient id={id} x2="0" y2="1">
        <stop stop-color="var(--sky)" />
        <stop offset="1" stop-color="var(--sky-low)" />
      </linearGradient>
      <rect width="640" height="220" fill={`url(#${id})`} />
      <g class="by-night" fill="#fff">
        {upTo(26).map((star) => (
          <circle
            key={star}
            cx={(star * star * 41 + 9) % 640}
            cy={(star * 47) % 100}
            r={0.7 + (star % 3) * 0.3}
          />
        ))}
      </g>
      <g
        class="sun"
        fill="var(--sun)"
        style={{ translate: `${70 + 500 * along}px ${84 - 50 * Math.sin(Math.PI * along)}px` }}
      >
        <circle r="38" opacity=".3" />
        <circle r="24" />
      </g>
      <path d="M0 176q70-40 160-14t190-8 170 6 120-12v80H0z" fill="var(--dune)" />
      <path d="M0 196q160-16 320-6t320-4v174H0z" fill="var(--sand)" />
    </>
  );
}

export function City({ rules, city, planted, crop, hungry = 0, mood }: CityProps): VNode {
  const { plagueDeaths, starved, rats } = city.lastYear;
  const figures = (people: number, most: number): number =>
    Math.min(most, Math.ceil((people * Math.min(FIRST_FIGURES, rules.population)) / rules.population));
  const yearsFood = foodFor(rules, rules.population);
  const crowd = figures(city.population, 44);
  const unfed = Math.ceil((crowd * hungry) / Math.max(1, city.population));
  return (
    <svg class="city" viewBox="0 0 640 360" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
      <Sky along={(city.year - 1) / Math.max(1, rules.years - 1)} />
      <At x={281} y={200}>
        <Ziggurat banners={mood === "festival"} />
      </At>
      {[20, 58, 478, 622].map((x, palm) => (
        <At key={x} x={x} y={200 + 8 * (palm % 2)}>
          <Palm />
        </At>
      ))}
      {HOUSES.slice(
        0,
        Math.ceil(((city.population + plagueDeaths + starved) * FIRST_HOUSES) / rules.population),
      )
        .map((x, house) => (
          <At key={x} x={x} y={house < 9 ? 216 : 204}>
            <House kind={house} stricken={plagueDeaths > 0 && house % 2 === 0} />
          </At>
        ))
        .reverse()}
      <At x={552} y={224}>
        <Granary fullness={Math.sqrt(Math.min(1, city.grain / (YEARS_IN_GRANARY * yearsFood)))} />
      </At>
      <path d="M0 254q160-6 320 0t320-2v16q-160 6-320 0T0 270z" fill="var(--river)" />
      <path class="drift" d="M10 261h640" stroke="#fff6" stroke-width="1.5" stroke-dasharray="18 52 8 40" />
      {upTo(figures(plagueDeaths + starved, 14)).map((grave) => (
        <At key={grave} x={12 + 11 * (grave >> 1) + 5 * (grave % 2)} y={232 + 13 * (grave % 2)}>
          <Grave />
        </At>
      ))}
      {upTo(crowd).map((figure) => (
        <At
          key={figure}
          x={290 + (figure - crowd / 2) * Math.min(14, 390 / crowd)}
          y={238 + ((figure * 7) % 11)}
        >
          <Person kind={figure * 3} hungry={figure >= crowd - unfed} angry={mood === "uprising"} />
        </At>
      ))}
      {upTo(Math.min(7, Math.ceil((rats * RATS_FOR_A_YEARS_FOOD) / yearsFood))).map((rat) => (
        <At key={rat} x={520 + ((rat * 43) % 100)} y={236 + 7 * (rat % 3)}>
          <Rat />
        </At>
      ))}
      <Fields
        acresAPlot={Math.max(rules.acres, rules.population) / FIRST_PLOTS}
        acres={city.acres}
        planted={planted}
        crop={crop}
      />
      {plagueDeaths > 0 && <Plague />}
      {mood === "uprising" && (
        <>
          <rect width="640" height="360" fill="#b3200c" opacity=".3" />
          <path
            class="pop"
            d="M252 92q-14-26 6-48 0 14 9 16-4-26 18-48-4 26 12 40 6-6 6-16 20 28 6 56z"
            fill="#ff7b1c"
          />
          <path class="pop" d="M268 92q-6-16 14-40 2 16 12 24 4 8 0 16z" fill="#ffd447" />
        </>
      )}
    </svg>
  );
}

export function Cover(): VNode {
  const city = foundCity(STANDARD_RULES);
  const thriving = {
    ...city,
    year: 3,
    population: 150,
    acres: 1500,
    lastYear: { ...city.lastYear, rats: 0 },
  };
  return <City rules={STANDARD_RULES} city={thriving} planted={1500} crop={0.8} />;
}
