import type { TargetedSubmitEvent, VNode } from "preact";
import type { Edition } from "../../engine/edition.ts";
import { freshSeed, typedSeed } from "../../engine/seeds.ts";
import { EditionOptions, playable } from "./edition-options.tsx";

interface Props {
  /** The words on the button. */
  readonly action: string;
  /** Lets the player leave the game open, and `linkFor` is then given none. */
  readonly anyGame?: boolean;
  linkFor(seed: string, edition?: Edition): string;
}

/** Asks for a game and a seed, and leads to their link. */
export function SeedForm({ action, anyGame, linkFor }: Props): VNode {
  function open(event: TargetedSubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const fields = new FormData(event.currentTarget);
    const seed = typedSeed(String(fields.get("seed"))) || freshSeed(Math.random);
    location.hash = linkFor(seed, playable()[Number(fields.get("edition"))]);
  }
  return (
    <form class="seed-form" onSubmit={open}>
      <label>
        Game
        <select name="edition">
          {anyGame && <option value={-1}>Any</option>}
          <EditionOptions editions={playable()} />
        </select>
      </label>
      <label>
        Seed, or none for a fresh one
        <input name="seed" autocomplete="off" autocapitalize="none" autocorrect="off" spellcheck={false} />
      </label>
      <button type="submit">{action}</button>
    </form>
  );
}
