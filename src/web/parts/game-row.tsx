import type { ComponentChildren, VNode } from "preact";
import { type Edition, editionTitle } from "../../engine/edition.ts";
import { coverOf } from "../shell/screens.ts";

interface GameRowProps {
  readonly edition: Edition;
  readonly link: string;
  readonly standing: string;
  readonly note?: ComponentChildren;
  /** Buttons, after the link. */
  readonly children?: ComponentChildren;
}

/** One game in a list. */
export function GameRow({ edition, link, standing, note, children }: GameRowProps): VNode {
  const Cover = coverOf(edition);
  return (
    <li class="game-row">
      <a href={link} data-game={edition.game}>
        <span class="cover">
          <Cover />
        </span>
        <span class="name">
          <strong>{editionTitle(edition)}</strong> <span class="standing">{standing}</span>
        </span>
        <span class="quiet">{note}</span>
      </a>
      {children && <div class="tools">{children}</div>}
    </li>
  );
}
