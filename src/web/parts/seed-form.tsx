import type { TargetedSubmitEvent, VNode } from "preact";
import { type Edition, editionTitle } from "../../engine/edition.ts";
import { playLink, startLink } from "../../engine/links.ts";
import { typedSeed } from "../../engine/seeds.ts";

function start(editions: readonly Edition[], event: TargetedSubmitEvent<HTMLFormElement>): void {
  event.preventDefault();
  const fields = new FormData(event.currentTarget);
  const edition = editions[Number(fields.get("edition"))];
  const seed = typedSeed(String(fields.get("seed")));
  if (edition) location.hash = seed === "" ? startLink("new", edition) : playLink({ edition, seed });
}

export function SeedForm({ editions }: { editions: readonly Edition[] }): VNode {
  return (
    <form class="seed-form" onSubmit={(event) => start(editions, event)}>
      <label>
        Game
        <select name="edition">
          {editions.map((edition, index) => (
            <option key={index} value={index}>
              {editionTitle(edition)}
            </option>
          ))}
        </select>
      </label>
      <label>
        Seed
        <input name="seed" autocomplete="off" autocapitalize="none" autocorrect="off" spellcheck={false} />
      </label>
      <button type="submit">Play this seed</button>
    </form>
  );
}
