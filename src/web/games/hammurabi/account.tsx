import type { VNode } from "preact";
import { grouped } from "../../../engine/wording.ts";
import { type Laws, revolts, tollOf, unfed } from "../../../games/hammurabi/laws.ts";
import { acres, people } from "../../../games/hammurabi/units.ts";
import { acresEach } from "../../../games/hammurabi/verdict.ts";
import { share } from "../../parts/stage.tsx";
import type { Plan } from "./plan.ts";

function hunger({ city: { population, fed } }: Plan): VNode {
  const hungry = unfed(population, fed);
  if (hungry === 0) return <strong class="good">Everyone eats.</strong>;
  const cost = revolts(population, hungry) ? "an uprising" : `${tollOf(population, hungry)} more on the toll`;
  return (
    <strong class="bad">
      {people(hungry)} would starve: {cost}.
    </strong>
  );
}

/** Where this year's grain goes, and who goes without. */
export function Account({ plan, laws, last }: { plan: Plan; laws: Laws; last: boolean }): VNode {
  const { bought, sold, planted, city } = plan;
  const uses = [
    { kind: "land", name: `Land, ${acres(bought.acres)}`, bushels: bought.bushels },
    { kind: "food", name: "Food", bushels: city.fed },
    { kind: "sown", name: `Seed for ${acres(planted.acres)}`, bushels: planted.bushels },
    { kind: "store", name: "Left in store", bushels: city.grain },
  ].filter(({ kind, bushels }) => kind !== "land" || bushels > 0);
  const total = uses.reduce((sum, { bushels }) => sum + bushels, 0);
  return (
    <div class="account">
      <h3>
        Where {grouped(total)} bushels go{last ? "" : ", if you then follow the steward"}
      </h3>
      <div class="split">
        {uses.map(({ kind, bushels }) => (
          <i key={kind} class={kind} style={{ width: share(bushels, total) }} />
        ))}
      </div>
      <ul>
        {uses.map(({ kind, name, bushels }) => (
          <li key={kind}>
            <i class={kind} /> {name} <b>{grouped(bushels)}</b>
          </li>
        ))}
      </ul>
      <p>
        {hunger(plan)}{" "}
        {sold.acres > 0 &&
          `This includes ${grouped(sold.bushels)} bushels from selling ${acres(sold.acres)}. `}
        The city keeps {acresEach(city.acres, city.population)} acres a person
        {planted.acres > 0 &&
          `, and reaps ${grouped(planted.acres)} to ${grouped(planted.acres * laws.bestYield)} bushels`}
        .
      </p>
    </div>
  );
}
