import type { TargetedSubmitEvent, VNode } from "preact";
import { gearOf, oddsAt } from "../../../games/scrap/odds.ts";
import { atHome, here, type ScrapView } from "../../../games/scrap/state.ts";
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
}

function InOrbit({ view, play }: OrdersProps): VNode {
  const { name, fee } = here(view);
  return (
    <Card title={view.daysLeft === 1 ? "The quota is due tonight" : "Pick a place to land"}>
      <Chart view={view} play={play} />
      <button type="button" class="primary land" data-focus onClick={() => play("start")}>
        Land at {name}
        {fee > 0 && ` for ${dollars(fee)}`}
      </button>
    </Card>
  );
}

function Leave({ play, urged }: { play: Play; urged: boolean }): VNode {
  return (
    <button
      type="button"
      class={urged ? "primary" : undefined}
      data-focus={urged || undefined}
      onClick={() => play("leave")}
    >
      Leave, and end the day
    </button>
  );
}

function AtSite({ view, play }: OrdersProps): VNode {
  const { name, weather, survival } = here(view);
  const site = SITES.find((plan) => plan.name === name);
  const gear = gearOf(ITEMS.filter((item) => view.items.includes(item.name)));
  const risk = stakes(view);
  const parties = upTo(view.robots).map((index) => index + 1);
  return (
    <Card title="Send robots for scrap">
      <p class="quiet">Each has a {survival}% chance of coming back. In a larger party, each finds more.</p>
      <div class="parties">
        {parties.map((party) => {
          const safest = party === view.robots - 1;
          return (
            <button
              key={party}
              type="button"
              class={safest ? "primary" : undefined}
              data-focus={safest || undefined}
              onClick={() => play(`send ${party}`)}
            >
              Send {party} <small>{site && `${scrapRange(oddsAt(site, weather, gear, party))} each`}</small>{" "}
              <small>{party === view.robots ? "⚠ risks the cargo" : "cargo is safe"}</small>
            </button>
          );
        })}
      </div>
      {risk && <p class="warning">{risk}</p>}
      <Leave play={play} urged={view.robots === 1} />
    </Card>
  );
}

function AtHome({ view, play }: OrdersProps): VNode {
  function sellPart(event: TargetedSubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    play(`sell ${new FormData(event.currentTarget).get("amount")}`);
  }
  return (
    <Card title={view.cargo > 0 ? "Sell your scrap" : "Nothing to sell"}>
      {view.cargo > 0 && (
        <>
          <button type="button" class="primary" data-focus onClick={() => play("sell")}>
            Sell all {dollars(view.cargo)}
          </button>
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
        </>
      )}
      <Leave play={play} urged={view.cargo === 0} />
    </Card>
  );
}

export function Orders(props: OrdersProps): VNode {
  if (props.view.phase === "orbiting") return <InOrbit {...props} />;
  return atHome(props.view) ? <AtHome {...props} /> : <AtSite {...props} />;
}
