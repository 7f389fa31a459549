import type { TargetedSubmitEvent, VNode } from "preact";
import { editionTitle } from "../../engine/edition.ts";
import { playLink, startLink } from "../../engine/links.ts";
import { typedSeed } from "../../engine/seeds.ts";
import { EDITIONS } from "../../games/index.ts";

function start(event: TargetedSubmitEvent<HTMLFormElement>): void {
  event.preventDefault();
  const fields = new FormData(event.currentTarget);
  const edition = EDITIONS[Number(fields.get("edition"))];
  const seed = typedSeed(String(fields.get("seed")));
  if (edition) location.hash = seed === "" ? startLink("new", edition) : playLink({ edition, seed });
}

export function SeedForm(): VNode {
  return (
    <form class="seed-form" onSubmit={start}>
      <label>
        Game
        <select name="edition">
          {EDITIONS.map((edition, index) => (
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
