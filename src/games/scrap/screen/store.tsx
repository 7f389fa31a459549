import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { isRefusal } from "../../../engine/refusal.ts";
import { bringIntoView } from "../../../web/parts/commit.tsx";
import type { Play } from "../../../web/parts/screen.ts";
import { Card } from "../../../web/parts/stage.tsx";
import type { Action } from "../actions.ts";
import type { Game } from "../game.ts";
import { dollars, effectOf } from "../units.ts";
import { Icon } from "./icons.tsx";

interface StoreProps {
  readonly game: Game;
  readonly play: Play | null;
  readonly suggested: Action | null;
}

/** It lies far below the orders, so an item that cannot be bought says why in its own row. */
export function Store({ game, play, suggested }: StoreProps): VNode {
  const rules = game.parameters;
  const { balance, items } = game.view;
  const [tried, setTried] = useState<{ name: string; turn: number } | null>(null);
  const turn = game.actions.length;
  return (
    <Card title="Store">
      <p>Your balance is {dollars(balance)}. An item works at once, and lasts.</p>
      <ul class="store">
        {rules.items.map((item) => {
          const { name, price } = item;
          const owned = items.includes(name);
          const purchase = game.read(`buy ${name}`);
          return (
            <li key={name} class={owned ? "owned" : price > balance ? "dear" : undefined}>
              <Icon name={name} />
              <span>
                <strong>{name}</strong> <small>{effectOf(item)}</small>
              </span>
              <button
                type="button"
                class={play && suggested?.verb === "buy" && suggested.name === name ? "primary" : undefined}
                aria-label={owned ? `${name}: owned` : `Buy the ${name} for ${dollars(price)}`}
                disabled={!play || owned}
                onClick={() => (isRefusal(purchase) ? setTried({ name, turn }) : play?.(`buy ${name}`))}
              >
                {owned ? "Owned" : dollars(price)}
              </button>
              {tried?.name === name && tried.turn === turn && isRefusal(purchase) && (
                <p class="refusal" role="alert" ref={bringIntoView}>
                  {purchase.refusal}
                </p>
              )}
            </li>
          );
        })}
      </ul>
      {rules.items.some(({ recovery }) => recovery > 0) && (
        <p class="quiet">
          Recovery is the share of a broken robot's load that still arrives: {rules.recovery}% without items.
        </p>
      )}
    </Card>
  );
}
