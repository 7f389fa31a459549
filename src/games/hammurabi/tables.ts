import { GAP, type Passage, table } from "../../engine/passage.ts";
import { grouped } from "../../engine/wording.ts";
import type { YearEnded } from "./city.ts";

export function chronicleTable(years: readonly YearEnded[]): Passage {
  const head = ["Year", "People", "Starved", "Plague", "Came", "Acres", "Yield", "Rats", "Grain"];
  const rows = years.map((end) =>
    [
      end.year,
      end.population,
      end.starved,
      end.plagueDeaths,
      end.immigrants,
      end.acres,
      end.yield,
      end.rats,
      end.grain,
    ].map(grouped),
  );
  return rows.length > 0 ? [table(head, "rrrrrrrrr", rows), GAP] : [];
}
