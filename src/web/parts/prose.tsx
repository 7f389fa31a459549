import type { VNode } from "preact";
import type { Line, Passage, Table } from "../../engine/passage.ts";

function TableBlock({ table }: { table: Table }): VNode {
  const side = (column: number): string | undefined => (table.align[column] === "r" ? "right" : undefined);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: with large text any table may scroll, and must by keyboard too
    <div class="scrolls" tabIndex={0}>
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
            <tr key={index}>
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

/** The screens have pictures, so they need neither the terminal's drawings nor the key under one. */
export function withoutDrawings(passage: Passage): (Line | Table)[] {
  return passage.flatMap((block, index) => {
    const isKey = block.kind === "line" && block.tone === "quiet" && passage[index - 1]?.kind === "drawing";
    return block.kind === "drawing" || isKey ? [] : block;
  });
}

/** A game's own words. */
export function Prose({ passage }: { passage: Passage }): VNode {
  return (
    <div class="prose">
      {withoutDrawings(passage).map((block, index) => {
        if (block.kind === "table") return <TableBlock key={index} table={block} />;
        if (block.text === "") return null;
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
