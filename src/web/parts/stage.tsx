import type { ComponentChildren, VNode } from "preact";

interface StageProps {
  /** The picture of the position, with its figures. */
  readonly scene: ComponentChildren;
  /** What the player acts on. */
  readonly panel: ComponentChildren;
  /** What can wait for a scroll. */
  readonly details?: ComponentChildren;
}

/** The layout that every game shares: two columns on a wide screen, and one on a phone. */
export function Stage({ scene, panel, details }: StageProps): VNode {
  return (
    <div class="stage">
      <div class="scene">{scene}</div>
      <div class="panel">{panel}</div>
      {details && <div class="details">{details}</div>}
    </div>
  );
}

interface CardProps {
  readonly title: string;
  /** Whether it is scrolled into view after each move. */
  readonly isResult?: boolean;
  readonly children: ComponentChildren;
}

export function Card({ title, isResult, children }: CardProps): VNode {
  return (
    <section class="card stack" data-result={isResult}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

/** What a move can be made without. A wide screen has room for it, and on a phone it opens on demand. */
export function Fold({ title, children }: Omit<CardProps, "isResult">): VNode {
  return (
    <details class="card" open={matchMedia("(min-width: 56rem)").matches}>
      <summary>{title}</summary>
      <div class="stack">{children}</div>
    </details>
  );
}

/** Labelled figures in a row. */
export function Figures({
  of,
}: {
  of: readonly (readonly [name: string, value: ComponentChildren])[];
}): VNode {
  return (
    <dl class="figures">
      {of.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** 0, 1, 2 and so on, for drawing many of a thing. */
export function upTo(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}

/** A share from 0 to 1, as a CSS length. */
export function share(part: number, whole: number): string {
  return `${whole > 0 ? 100 * Math.max(0, Math.min(1, part / whole)) : 0}%`;
}
