import type { VNode } from "preact";
import { upTo } from "../../../web/parts/stage.tsx";

const COLUMNS = [4, 5, 3, 6, 2, 7, 1, 8, 0, 9];
const ROWS = 3;

interface FieldsProps {
  readonly acresAPlot: number;
  readonly acres: number;
  readonly planted: number;
  /** How tall the last harvest stood, from 0 to 1, or null for seed that has yet to grow. */
  readonly crop: number | null;
}

/** The city's land spreads from the middle outwards. What it does not own is desert. */
export function Fields({ acresAPlot, acres, planted, crop }: FieldsProps): VNode {
  const plots = Math.min(COLUMNS.length * ROWS, Math.ceil(acres / acresAPlot));
  const sown = Math.ceil(planted / acresAPlot);
  const height = crop === null ? 4 : 3 + 13 * crop;
  const stalks = upTo(7).map((stalk) => ({ x: 7 + 7.5 * stalk, y: stalk % 2 ? 20 : 14 }));
  return (
    <>
      {upTo(plots).map((plot) => (
        <g
          key={plot}
          transform={`translate(${12 + 62 * (COLUMNS[Math.floor(plot / ROWS)] ?? 0)} ${274 + 28 * (plot % ROWS)})`}
        >
          <rect width="58" height="25" rx="3" fill="var(--soil)" />
          <path d="M4 7h50M4 13h50M4 19h50" stroke="#0002" stroke-width="2" />
          {plot < sown && (
            <g stroke-linecap="round">
              <path
                d={stalks.map(({ x, y }) => `M${x} ${y}v${-height}`).join("")}
                stroke={crop === null ? "#8fd45c" : "#d9a520"}
                stroke-width="2"
              />
              {crop !== null && (
                <path
                  d={stalks.map(({ x, y }) => `M${x} ${y - height}v${-4 * crop}`).join("")}
                  stroke="#ffdf6b"
                  stroke-width={2 + 3 * crop}
                />
              )}
            </g>
          )}
        </g>
      ))}
    </>
  );
}
