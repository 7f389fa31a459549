import type { VNode } from "preact";
import type { Passage, Table } from "../../engine/passage.ts";

/** `marked` is the index of a row to point out. */
export function Grid({ table, marked }: { table: Table; marked?: number }): VNode {
  const side = (column: number): string | undefined => (table.align[column] === "r" ? "right" : undefined);
  return (
    <div class="scrolls" tabIndex={table.head.length > 4 ? 0 : undefined}>
      <table>
        <thead>
          <tr>
            {table.head.map((name, column) => (
              <th key={name} class={side(column)}>
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {table.rows.map((row, index) => (
            <tr key={index} aria-current={index === marked || undefined}>
              {row.map((cell, column) => (
                <td key={column} class={side(column)}>
                  {cell}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** A game's own words. Its drawings are left out, since the screens have pictures. */
export function Prose({ passage }: { passage: Passage }): VNode {
  return (
    <div class="prose">
      {passage.map((block, index) => {
        if (block.kind === "table") return <Grid key={index} table={block} />;
        if (block.kind === "drawing" || block.text === "") return null;
        const listed = block.text.startsWith("- ");
        return (
          <p key={index} class={listed ? "listed" : block.tone}>
            {listed ? block.text.slice(2) : block.text}
          </p>
        );
      })}
    </div>
  );
}
