import "../styles/strategy-card.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { cardOf } from "../../coach/cards.ts";
import { type Card, type CardRule, HUMANE_TITLE, howToUse } from "../../engine/card.ts";
import { type Edition, editionTitle } from "../../engine/edition.ts";
import { linkTo, rulesFields } from "../../engine/links.ts";
import { isRefusal, type Refusal, refuse } from "../../engine/refusal.ts";
import { Dialog } from "./dialog.tsx";
import { useAnswer } from "./waiting.tsx";

const NOT_LOADED = refuse("The card could not be loaded. Check the connection, and reload the page.");

/** Null until it has come. Unlike a game's screen, a page about the card must say why it has none. */
export function useCardOrRefusal(edition: Edition): Card | Refusal | null {
  return useAnswer(() => cardOf(edition).catch(() => NOT_LOADED))[0];
}

/** To a card, or to the lesson on one of its rules, or else on its first. */
export function cardLink(page: "card" | "learn", edition: Edition, rule?: string): string {
  return linkTo(page, [["lesson", rule], ...rulesFields(edition)]);
}

function Rules({ rules, more }: { rules: readonly CardRule[]; more?(rule: CardRule): VNode }): VNode {
  return (
    <ol class="card-rules">
      {rules.map((rule) => (
        <li key={rule.id}>
          <p>
            <b>{rule.title}:</b> {rule.text}
          </p>
          {more?.(rule)}
        </li>
      ))}
    </ol>
  );
}

/** `more` adds to each rule of the main card. */
export function StrategyCard({ card, more }: { card: Card; more?(rule: CardRule): VNode }): VNode {
  const { rules, humane } = card;
  return (
    <>
      {howToUse(card) && <p class="quiet">{howToUse(card)}</p>}
      <Rules rules={rules} more={more} />
      {humane && (
        <section class="humane stack">
          <h2>{HUMANE_TITLE}</h2>
          <p class="quiet">{humane.cost}</p>
          <Rules rules={humane.rules} />
        </section>
      )}
    </>
  );
}

function CardDialog({ edition, onClose }: { edition: Edition; onClose(): void }): VNode | null {
  const card = useCardOrRefusal(edition);
  return (
    card && (
      <Dialog title={`The card for ${editionTitle(edition)}`} onClose={onClose}>
        {isRefusal(card) ? <p>{card.refusal}</p> : <StrategyCard card={card} />}
        <p class="quiet">
          Looking at it is no hint. <a href={cardLink("card", edition)}>Learn it, or print it</a>
        </p>
      </Dialog>
    )
  );
}

export function CardButton({ edition }: { edition: Edition }): VNode | null {
  const [open, setOpen] = useState(false);
  if (!edition.loadCard) return null;
  return (
    <>
      <button type="button" onClick={() => setOpen(true)}>
        Card
      </button>
      {open && <CardDialog edition={edition} onClose={() => setOpen(false)} />}
    </>
  );
}
