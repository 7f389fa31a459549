import type { VNode } from "preact";
import { grouped } from "../../../engine/wording.ts";
import { Prose } from "../../../web/parts/prose.tsx";
import { Fold, share, upTo } from "../../../web/parts/stage.tsx";
import { foundCity, type HammurabiView, type YearEnded } from "../city.ts";
import type { Rules } from "../rules.ts";
import { chronicleTable } from "../tables.ts";

const SERIES = [
  { name: "People", kind: "food", figure: "population" },
  { name: "Acres", kind: "land", figure: "acres" },
  { name: "Grain", kind: "store", figure: "grain" },
] as const;

/** The city at the start, and at the end of each year so far. */
export function ReignChart({ rules, years }: { rules: Rules; years: readonly YearEnded[] }): VNode {
  const ends: readonly (HammurabiView | YearEnded)[] = [foundCity(rules), ...years];
  const columns = upTo(rules.years + 1);
  const labelEvery = rules.years > 10 ? 5 * Math.ceil(rules.years / 25) : 1;
  return (
    <Fold title="The reign">
      <div
        class="reign"
        style={{ "--columns": columns.length }}
        role="img"
        aria-label="People, acres and grain at the end of each year. The table has the figures."
      >
        {SERIES.map(({ name, kind, figure }) => {
          const values = ends.map((end) => end[figure]);
          return (
            <div key={name}>
              <span>
                {name} <b>{grouped(values.at(-1) ?? 0)}</b>
              </span>
              {columns.map((year) => (
                <i
                  key={year}
                  class={kind}
                  style={{ height: share(values[year] ?? 0, Math.max(...values)) }}
                />
              ))}
            </div>
          );
        })}
        <div class="years">
          <span>Year</span>
          {columns.map((year) => (
            <span key={year}>{year % labelEvery === 0 && year}</span>
          ))}
        </div>
      </div>
      {years.length > 0 && (
        <details>
          <summary>The figures, year by year</summary>
          <Prose passage={chronicleTable(years)} />
        </details>
      )}
    </Fold>
  );
}
