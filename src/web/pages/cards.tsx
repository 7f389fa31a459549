import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Card } from "../../engine/card.ts";
import { type Edition, editionTitle } from "../../engine/edition.ts";
import { type Link, matchIn, startLink } from "../../engine/links.ts";
import { isRefusal } from "../../engine/refusal.ts";
import { CATALOG } from "../../games/catalog.ts";
import { BY_GAME } from "../parts/edition-options.tsx";
import { GameRow } from "../parts/game-row.tsx";
import { BadLink, Page } from "../parts/page.tsx";
import { cardLink, StrategyCard, useCardOrRefusal } from "../parts/strategy-card.tsx";

export interface CardProps {
  readonly edition: Edition;
  readonly card: Card;
  readonly link: Link;
}

/** For a page whose link names a set of rules with a card. */
export function ofCard(Shown: (props: CardProps) => VNode): (props: { link: Link }) => VNode | null {
  function Loaded({ edition, link }: Omit<CardProps, "card">): VNode | null {
    const card = useCardOrRefusal(edition);
    return isRefusal(card) ? (
      <BadLink {...card} />
    ) : (
      card && <Shown edition={edition} card={card} link={link} />
    );
  }
  return function LinkedCard({ link }) {
    const [match] = useState(() => matchIn(link, CATALOG, ""));
    return isRefusal(match) ? <BadLink {...match} /> : <Loaded edition={match.edition} link={link} />;
  };
}

export function CardPage({ edition, card }: CardProps): VNode {
  const tools = (
    <button type="button" onClick={() => print()}>
      Print
    </button>
  );
  return (
    <Page title={`The card for ${editionTitle(edition)}`} game={edition.game} tools={tools}>
      <section class="card stack narrow printed">
        <div class="row spread">
          <a class="button primary" href={cardLink("learn", edition)}>
            Learn it, rule by rule
          </a>
          <a class="button" href={startLink("new", edition)}>
            Play
          </a>
        </div>
        <StrategyCard
          card={card}
          more={({ id, reason }) => (
            <p class="reason">
              {reason} <a href={cardLink("learn", edition, id)}>Learn this rule</a>
            </p>
          )}
        />
      </section>
    </Page>
  );
}

export function CardsPage(): VNode {
  return (
    <Page title="Strategy cards" subtitle="A few rules that come close to best play.">
      <ul class="card games across">
        {BY_GAME.filter(({ loadCard }) => loadCard).map((edition) => (
          <GameRow
            key={editionTitle(edition)}
            edition={edition}
            link={cardLink("card", edition)}
            standing=""
            note={edition.rulesTagline}
          />
        ))}
      </ul>
    </Page>
  );
}
