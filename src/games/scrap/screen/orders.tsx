// The controls for a day. Each tap is one decision, and makes all the moves that follow from it.
import type { ComponentChildren, TargetedSubmitEvent, VNode } from "preact";
import { bringIntoView, Commit, typedNumber } from "../../../web/parts/commit.tsx";
import type { Confirmation, Play } from "../../../web/parts/screen.ts";
import { Card } from "../../../web/parts/stage.tsx";
import {
  type Action,
  dayAtHome,
  givingUp,
  LEAVE,
  landingAt,
  partiesOf,
  SELL_ALL,
  send,
  spell,
} from "../actions.ts";
import { gearOf, oddsAt } from "../odds.ts";
import { HOME, itemsNamed, type ScrapRules, siteNamed } from "../rules.ts";
import { atHome, here, type ScrapView } from "../state.ts";
import { dollars, scrapRange } from "../units.ts";
import { canGiveUp, givingUpWarning, homeIsPointless, isHopeless, stakes } from "../warnings.ts";
import { Places, Star } from "./places.tsx";

interface OrdersProps {
  readonly rules: ScrapRules;
  readonly view: ScrapView;
  readonly play: Play;
  /** Null when there is no card, or the player is to have no help. */
  readonly suggested: Action | null;
}

interface OrderProps extends OrdersProps {
  readonly actions: readonly [Action, ...Action[]];
  /** The keyboard goes here when nothing is suggested. */
  readonly first?: boolean;
  readonly disabled?: boolean;
  readonly children: ComponentChildren;
}

/** The suggested button stands out, and is where the keyboard goes next. */
function Order({ actions, play, suggested, first, disabled, children }: OrderProps): VNode {
  const urged = suggested !== null && spell(actions[0]) === spell(suggested);
  return (
    <button
      type="button"
      class={urged ? "primary" : undefined}
      data-focus={urged || (first && (!suggested || suggested.verb === "buy")) || undefined}
      disabled={disabled}
      onClick={() => play(actions.map(spell))}
    >
      {children}
    </button>
  );
}

const NOTHING_TO_SELL: Confirmation = {
  warning: "There is nothing to sell, so a day at Home brings nothing.",
  yes: "spend the day at Home",
};

/** What a tap on a place does. A day at Home holds no further decision, so it is made whole. */
export function goingTo(view: ScrapView, place: string): string[] {
  return (place === HOME.name ? dayAtHome(view) : landingAt(view, place)).map(spell);
}

function InOrbit({ view, play, suggested }: OrdersProps): VNode {
  const go = (place: string): void =>
    play(goingTo(view, place), place === HOME.name && homeIsPointless(view) ? NOTHING_TO_SELL : undefined);
  const purchase = suggested?.verb === "buy" && suggested.name;
  const unowned = view.store.filter(({ name }) => !view.items.includes(name));
  const affordable = unowned.filter(({ price }) => price <= view.balance).length;
  return (
    <Card title="Where to land today?">
      <Places
        view={view}
        go={go}
        suggested={
          suggested?.verb === "route"
            ? suggested.name
            : suggested?.verb === "start"
              ? view.location
              : undefined
        }
      >
        {unowned.length > 0 && (
          <button
            type="button"
            class={purchase ? "to-store suggested" : "to-store"}
            onClick={() => bringIntoView(document.querySelector("ul.store"))}
          >
            <strong>Store ↓ {purchase && <Star />}</strong>{" "}
            <small>
              {purchase ? `First buy the ${purchase}` : `You can afford ${affordable} of ${unowned.length}`}
            </small>
          </button>
        )}
      </Places>
      <Commit
        stakes={
          <p class="quiet">
            The dollars are what one robot finds on a trip.{suggested && " A star marks the card's move."}
          </p>
        }
      />
      {(view.cargo > 0 || canGiveUp(view)) && (
        <details class="other-moves">
          <summary>Other moves</summary>
          {view.cargo > 0 && (
            <button type="button" onClick={() => play(landingAt(view, HOME.name).map(spell))}>
              Land at Home, to sell only a part
            </button>
          )}{" "}
          {canGiveUp(view) && (
            <button
              type="button"
              onClick={() =>
                play(givingUp(view).map(spell), { warning: givingUpWarning(view), yes: "give up" })
              }
            >
              Give up
            </button>
          )}
        </details>
      )}
    </Card>
  );
}

function AtSite(props: OrdersProps): VNode {
  const { rules, view } = props;
  const { name, weather, survival } = here(view);
  const site = siteNamed(rules, name);
  const gear = gearOf(rules, itemsNamed(rules, view.items));
  const risk = stakes(view);
  // Parties that are too large keep their places, so that no button slides under a finger.
  return (
    <Card title={`Send robots: ${survival}% survive`} isResult>
      <Commit stakes={<p class={view.cargo > 0 ? "warning" : "quiet"}>{risk}</p>}>
        <div class="parties">
          {partiesOf(rules.robots).map((party) => (
            <Order
              key={party}
              {...props}
              actions={[send(party)]}
              first={party === 1}
              disabled={party > view.robots}
            >
              Send {party}{" "}
              <small>
                {party < view.robots
                  ? `keep ${view.robots - party}`
                  : party === view.robots
                    ? "⚠ all out"
                    : "too few"}
              </small>{" "}
              <small>
                {site &&
                  party <= view.robots &&
                  `${scrapRange(oddsAt(rules, site, weather, gear, party))} each`}
              </small>
            </Order>
          ))}
        </div>
        <Order {...props} actions={[LEAVE]}>
          Leave, and end the day
        </Order>
      </Commit>
    </Card>
  );
}

function AtHome(props: OrdersProps): VNode {
  const { cargo } = props.view;
  function sellPart(event: TargetedSubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const amount = typedNumber(String(new FormData(event.currentTarget).get("amount")));
    props.play(typeof amount === "string" ? `sell ${amount}` : amount);
  }
  return (
    <Card title={cargo > 0 ? "Sell your scrap" : "The hold is empty"} isResult>
      <Commit>
        {cargo > 0 && (
          <>
            <form class="answer" key={cargo} onSubmit={sellPart}>
              <input
                name="amount"
                aria-label="Dollars' worth to sell"
                placeholder={`$1 to ${dollars(cargo)}`}
                inputMode="numeric"
                autocomplete="off"
              />
              <button type="submit">Sell that much</button>
            </form>
            <Order {...props} actions={[SELL_ALL, LEAVE]} first>
              Sell all {dollars(cargo)}, and end the day
            </Order>
          </>
        )}
        <Order {...props} actions={[LEAVE]} first={cargo === 0}>
          Leave, and end the day
        </Order>
      </Commit>
    </Card>
  );
}

function NoHope({ view, play }: OrdersProps): VNode {
  return (
    <Card title="The quota is out of reach">
      <Commit stakes={<p class="warning">No day is left both to salvage and to sell.</p>}>
        <button type="button" class="primary" data-focus onClick={() => play(givingUp(view).map(spell))}>
          End the game
        </button>
      </Commit>
    </Card>
  );
}

export function Orders(props: OrdersProps): VNode {
  if (isHopeless(props.view)) return <NoHope {...props} />;
  if (props.view.phase === "orbiting") return <InOrbit {...props} />;
  return atHome(props.view) ? <AtHome {...props} /> : <AtSite {...props} />;
}
