import type { ComponentChildren, TargetedSubmitEvent, VNode } from "preact";
import { gearOf, oddsAt } from "../../../games/scrap/odds.ts";
import { atHome, here, ROBOTS, type ScrapView } from "../../../games/scrap/state.ts";
import { scrapRange } from "../../../games/scrap/tables.ts";
import { dollars } from "../../../games/scrap/units.ts";
import { stakes } from "../../../games/scrap/warnings.ts";
import { ITEMS, SITES } from "../../../games/scrap/world.ts";
import { Card, upTo } from "../../parts/stage.tsx";
import type { Play } from "../screen.ts";
import { Chart } from "./chart.tsx";

interface OrdersProps {
  readonly view: ScrapView;
  readonly play: Play;
  /** The move that the terminal would suggest. */
  readonly suggested: string;
}

/** A button for one move. The suggested one stands out, and is where the keyboard goes next. */
function Order({
  move,
  play,
  suggested,
  disabled,
  children,
}: OrdersProps & { move: string; disabled?: boolean; children: ComponentChildren }): VNode {
  const urged = move === suggested;
  return (
    <button
      type="button"
      class={urged ? "primary" : undefined}
      data-focus={urged || undefined}
      disabled={disabled}
      onClick={() => play(move)}
    >
      {children}
    </button>
  );
}

function InOrbit(props: OrdersProps): VNode {
  const { name, fee } = here(props.view);
  return (
    <Card title="Pick a place, then land">
      <Order {...props} move="start">
        Land at {name}
        {fee > 0 && ` for ${dollars(fee)}`}
        {atHome(props.view) && props.view.cargo === 0 && ", with nothing to sell"}
      </Order>
      <Chart {...props} />
    </Card>
  );
}

function Leave(props: OrdersProps): VNode {
  return (
    <Order {...props} move="leave">
      Leave, and end the day
    </Order>
  );
}

function AtSite(props: OrdersProps): VNode {
  const { view } = props;
  const { name, weather, survival } = here(view);
  const site = SITES.find((plan) => plan.name === name);
  const gear = gearOf(ITEMS.filter((item) => view.items.includes(item.name)));
  const risk = stakes(view);
  // Parties that are too large keep their places, so that no button slides under a finger.
  const parties = upTo(ROBOTS).map((index) => index + 1);
  return (
    <Card title="Send robots for scrap">
      <div class="parties">
        {parties.map((party) => (
          <Order key={party} {...props} move={`send ${party}`} disabled={party > view.robots}>
            Send {party} <small>{site && `${scrapRange(oddsAt(site, weather, gear, party))} each`}</small>{" "}
            <small>
              {party < view.robots
                ? "cargo is safe"
                : party === view.robots
                  ? "⚠ risks the cargo"
                  : "too few robots"}
            </small>
          </Order>
        ))}
      </div>
      <Leave {...props} />
      <p class="quiet">Each robot has a {survival}% chance of coming back.</p>
      {risk && <p class="warning">{risk}</p>}
    </Card>
  );
}

function AtHome(props: OrdersProps): VNode {
  const { cargo } = props.view;
  function sellPart(event: TargetedSubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const amount = String(new FormData(event.currentTarget).get("amount")).trim();
    // A bare "sell" would sell it all.
    if (amount !== "") props.play(`sell ${amount}`);
  }
  return (
    <Card title="Sell your scrap">
      <Order {...props} move="sell" disabled={cargo === 0}>
        {cargo > 0 ? `Sell all ${dollars(cargo)}` : "The hold is empty"}
      </Order>
      <Leave {...props} />
      {cargo > 0 && (
        <details>
          <summary>Sell a part</summary>
          <form class="answer" onSubmit={sellPart}>
            <input
              name="amount"
              aria-label="Dollars' worth to sell"
              inputMode="numeric"
              autocomplete="off"
              required
            />
            <button type="submit">Sell that much</button>
          </form>
        </details>
      )}
    </Card>
  );
}

export function Orders(props: OrdersProps): VNode {
  if (props.view.phase === "orbiting") return <InOrbit {...props} />;
  return atHome(props.view) ? <AtHome {...props} /> : <AtSite {...props} />;
}
