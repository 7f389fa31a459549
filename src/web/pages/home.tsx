import type { VNode } from "preact";
import { dailySeed } from "../../engine/daily.ts";
import { type Edition, editionTitle } from "../../engine/edition.ts";
import { isRefusal } from "../../engine/refusal.ts";
import { editionsOf, GAMES, MENU_ORDER } from "../../games/index.ts";
import { screenOf } from "../games/screens.ts";
import { GameRow } from "../parts/game-row.tsx";
import { Labels, standingOf } from "../parts/labels.tsx";
import { Page } from "../parts/page.tsx";
import { SeedForm } from "../parts/seed-form.tsx";
import { Card } from "../parts/stage.tsx";
import { playLink, startLink } from "../shell/links.ts";
import { useSignal } from "../shell/signal.ts";
import { dayName, useToday } from "../shell/today.ts";
import { entryAt, keyOf, wholeHistory } from "../storage/history.ts";
import { changes } from "../storage/shelf.ts";

const MOST_TO_CONTINUE = 3;

function Poster({ edition }: { edition: Edition }): VNode {
  const { Cover } = screenOf(edition);
  return (
    <section class="poster" data-game={edition.game}>
      <div class="cover">
        <Cover />
      </div>
      <h2>{edition.title}</h2>
      <p>{edition.tagline}</p>
      <div class="row">
        {editionsOf(edition.game).map((choice) => (
          <a
            key={choice.rules}
            class={choice === edition ? "button primary" : "button"}
            href={startLink("new", choice)}
            title={choice.rulesTagline}
          >
            {choice === edition ? `Play ${editionTitle(choice)}` : `The ${choice.rules} rules`}
          </a>
        ))}
      </div>
    </section>
  );
}

function Challenge({ edition, date }: { edition: Edition; date: string }): VNode {
  const entry = entryAt(keyOf({ edition, seed: dailySeed(edition.game, date) }, 1));
  const match = entry && !isRefusal(entry) ? entry.match : null;
  return (
    <GameRow
      edition={edition}
      link={match?.outcome ? playLink(match, 1) : startLink("daily", edition)}
      standing={match ? standingOf(match) : ""}
      note={edition.rulesTagline}
    />
  );
}

export function HomePage(): VNode {
  useSignal(changes);
  const date = useToday();
  const unfinished = wholeHistory().games.filter(({ match }) => !match.outcome);
  return (
    <Page
      title="Hindsight"
      heading="Was it skill, or was it luck?"
      subtitle="Three small games, and a coach who tells you afterwards."
    >
      <div class="home">
        {unfinished.length > 0 && (
          <Card title="Continue">
            <ul class="games across">
              {unfinished.slice(0, MOST_TO_CONTINUE).map(({ key, match, attempt }) => (
                <GameRow
                  key={key}
                  edition={match.edition}
                  link={playLink(match, attempt)}
                  standing={standingOf(match)}
                  note={<Labels match={match} />}
                />
              ))}
            </ul>
            {unfinished.length > MOST_TO_CONTINUE && (
              <a href="#/history">All {unfinished.length} unfinished games</a>
            )}
          </Card>
        )}
        <div class="posters">
          {GAMES.map((edition) => (
            <Poster key={edition.game} edition={edition} />
          ))}
        </div>
        <Card title="Today's challenges">
          <p class="quiet">Everyone meets the same luck on {dayName(date)}. Your first try counts.</p>
          <ul class="games across">
            {MENU_ORDER.map((edition) => (
              <Challenge key={editionTitle(edition)} edition={edition} date={date} />
            ))}
          </ul>
        </Card>
        <Card title="Play a seed">
          <p class="quiet">
            A seed is any text. The same seed brings the same luck, here and in the terminal.
          </p>
          <SeedForm />
        </Card>
      </div>
    </Page>
  );
}
