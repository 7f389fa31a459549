import type { VNode } from "preact";
import { grouped } from "../../../engine/wording.ts";
import { Fold, share } from "../../../web/parts/stage.tsx";
import type { HammurabiView } from "../city.ts";
import { seedFor } from "../formulas.ts";
import type { Rules } from "../rules.ts";
import { acres } from "../units.ts";
import type { Answer } from "./draft.ts";

/** Where the grain in store goes in the rest of the year. */
export function Account({
  rules,
  city,
  answer,
}: {
  rules: Rules;
  city: HammurabiView;
  answer: Answer;
}): VNode {
  const { id, amount, after, year } = answer;
  const proceeds = id === "sell" ? after.grain - city.grain : 0;
  const uses = [
    { kind: "land", name: `Land, ${acres(amount)}`, bushels: id === "buy" ? city.grain - after.grain : 0 },
    { kind: "food", name: "Food", bushels: year.city.fed - city.fed },
    { kind: "sown", name: `Seed for ${acres(year.planted)}`, bushels: seedFor(rules, year.planted) },
    { kind: "store", name: "Left in store", bushels: year.city.grain },
  ].filter(({ kind, bushels }) => kind === "store" || bushels > 0);
  return (
    <Fold title="Where the grain goes">
      <div class="account">
        <p>
          The {grouped(city.grain)} in store{proceeds > 0 && ` and ${grouped(proceeds)} from the sale`}
          {id !== "plant" && `, if you then ${id === "feed" ? "" : "feed everyone and "}plant what helps`}:
        </p>
        <div class="split">
          {uses.map(({ kind, bushels }) => (
            <i key={kind} class={kind} style={{ width: share(bushels, city.grain + proceeds) }} />
          ))}
        </div>
        <ul>
          {uses.map(({ kind, name, bushels }) => (
            <li key={kind}>
              <i class={kind} /> {name} <b>{grouped(bushels)}</b>
            </li>
          ))}
        </ul>
      </div>
    </Fold>
  );
}
