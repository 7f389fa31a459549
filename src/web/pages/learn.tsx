// One rule of a card: its reason, a few positions that turn on it, and a short game.
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { findRule, titleOf } from "../../coach/cards.ts";
import { shortGameOn } from "../../coach/short-game.ts";
import type { CardRule } from "../../engine/card.ts";
import { editionTitle } from "../../engine/edition.ts";
import { fromSave } from "../../engine/load.ts";
import type { Match } from "../../engine/match.ts";
import { isRefusal, orThrow } from "../../engine/refusal.ts";
import { freshSeed } from "../../engine/seeds.ts";
import { Session } from "../../engine/session.ts";
import { CATALOG } from "../../games/catalog.ts";
import { askCoach } from "../coach/ask.ts";
import { bringIntoView, Refused } from "../parts/commit.tsx";
import { BadLink, Page } from "../parts/page.tsx";
import { Puzzle } from "../parts/puzzle.tsx";
import { Primer, RulesButton } from "../parts/rules.tsx";
import { CardButton, cardLink } from "../parts/strategy-card.tsx";
import { useAnswer, Waiting } from "../parts/waiting.tsx";
import { screenOf } from "../shell/screens.ts";
import type { CardProps } from "./cards.tsx";
import { usePlay } from "./use-play.tsx";

/** Before the positions. */
const REASON = -1;

function Tally({ match, from, rule }: { match: Match; from: number; rule: CardRule }): VNode {
  const [told, askAgain] = useAnswer(() => askCoach("shortGame", match, from, rule.id));
  useEffect(() => bringIntoView(document.querySelector(".graded")), [told]);
  return (
    <div class="stack" role="status">
      {told && !isRefusal(told) ? (
        told.map((sentence) => <p key={sentence}>{sentence}</p>)
      ) : (
        <Waiting doing="The coach is going through the game…" failure={told} askAgain={askAgain} />
      )}
    </div>
  );
}

type GameProps = Omit<CardProps, "link"> & { rule: CardRule; seed: string; children: ComponentChildren };

/** `children` lead on from it, at any time. */
function ShortGame({ edition, card, rule, seed, children }: GameProps): VNode {
  const [{ match, from, task, isOver }] = useState(() => shortGameOn(rule, card, edition, seed));
  const [session] = useState(() => new Session(match));
  const { steps, play, dialog } = usePlay(session);
  const { Table } = screenOf(edition);
  const over = isOver();
  return (
    <>
      <p class="task">
        {task} {rule.text}
      </p>
      <Table match={match} steps={steps} play={over ? null : play}>
        <Refused />
        {over ? (
          <section class="card stack graded">
            <h2>{match.outcome ? `Result: ${edition.voice.scale.result(match.outcome)}` : "That will do"}</h2>
            <Tally match={match} from={from} rule={rule} />
            <div class="row">{children}</div>
          </section>
        ) : (
          <div class="row">{children}</div>
        )}
      </Table>
      {dialog}
    </>
  );
}

function Lesson({ edition, card, rule }: CardProps & { rule: CardRule }): VNode {
  const [seed] = useState(() => freshSeed(Math.random));
  const [step, setStep] = useState(REASON);
  const [found, askAgain] = useAnswer(async () => {
    const saves = await askCoach("lesson", edition.start(seed), rule.id);
    return isRefusal(saves) ? saves : saves.map((save) => orThrow(fromSave(save, CATALOG)));
  });
  useLayoutEffect(() => {
    scrollTo(0, 0);
    document.querySelector("h1")?.focus({ preventScroll: true });
  }, [step]);
  const place = card.rules.indexOf(rule);
  const following = card.rules[place + 1];
  const positions = isRefusal(found) ? null : found;
  const position = positions?.[step];
  const advance = (label: string): VNode => (
    <button type="button" class="primary" onClick={() => setStep(step + 1)}>
      {label}
    </button>
  );
  const onward = (
    <a class="button" href={following ? cardLink("learn", edition, following.id) : cardLink("card", edition)}>
      {following ? "Next rule" : "The whole card"}
    </a>
  );
  const progress = position
    ? ` · ${step + 1} of ${positions.length}`
    : step > REASON && positions
      ? " · a game"
      : "";
  return (
    <Page
      title={`Learn ${editionTitle(edition)}`}
      heading={`Rule ${place + 1} of ${card.rules.length}`}
      game={edition.game}
      subtitle={editionTitle(edition) + progress}
      tools={
        <>
          <RulesButton edition={edition} />
          <CardButton edition={edition} />
        </>
      }
    >
      {step === REASON ? (
        <section class="card stack narrow">
          <h2>{titleOf(rule)}</h2>
          <p class="rule-text">{rule.text}</p>
          <p>{rule.reason}</p>
          <div class="row spread">
            {advance("Try it")}
            {onward}
          </div>
        </section>
      ) : position ? (
        <Puzzle
          key={step}
          position={position}
          task={rule.text}
          byRule
          next={() => advance(step + 1 < positions.length ? "Next position" : "On to a game")}
        />
      ) : positions ? (
        <ShortGame edition={edition} card={card} rule={rule} seed={seed}>
          {onward}
        </ShortGame>
      ) : (
        <Waiting
          edition={edition}
          doing="The coach is looking for positions…"
          failure={isRefusal(found) ? found : null}
          askAgain={askAgain}
        />
      )}
      {place === 0 && <Primer edition={edition} />}
    </Page>
  );
}

export function LearnPage(props: CardProps): VNode {
  const rule = findRule(props.card, props.link.fields.get("lesson") ?? "1");
  return isRefusal(rule) ? <BadLink {...rule} /> : <Lesson {...props} rule={rule} />;
}
