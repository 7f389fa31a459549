import "../styles/bar-list.css";
import type { VNode } from "preact";
import { share } from "./stage.tsx";

interface Props {
  readonly label: string;
  readonly rows: readonly { readonly name: string; readonly size: number; readonly figure: string }[];
}

/** A bar for each row, between its name and its figure. The largest fills the width. */
export function BarList({ label, rows }: Props): VNode {
  const largest = Math.max(...rows.map(({ size }) => size));
  return (
    <ul class="bar-list" aria-label={label}>
      {rows.map(({ name, size, figure }) => (
        <li key={name}>
          <span>{name}</span>
          <i style={{ width: share(size, largest) }} /> <b>{figure}</b>
        </li>
      ))}
    </ul>
  );
}
