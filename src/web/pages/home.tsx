import type { VNode } from "preact";
import { DEFAULT_RULES, type Edition, editionTitle } from "../../engine/edition.ts";
import { playLink, startLink } from "../../engine/links.ts";
import { useChallenge } from "../parts/challenge.ts";
import { GameRow } from "../parts/game-row.tsx";
import { Labels, standingOf } from "../parts/labels.tsx";
import { Page } from "../parts/page.tsx";
import { Card } from "../parts/stage.tsx";
import { useLater } from "../shell/later.ts";
import { coverOf, GAME_PRESETS } from "../shell/screens.ts";
import { useSignal } from "../shell/signal.ts";
import { dayName, useToday } from "../shell/today.ts";
import { attemptOf, unfinishedGames } from "../storage/history.ts";
import { changes } from "../storage/local-storage.ts";

const MOST_TO_CONTINUE = 3;

/** A game, with today's challenge under the rules that lead it. */
function Poster({ edition, date }: { edition: Edition; date: string }): VNode {
  const Cover = coverOf(edition);
  const parts = useLater();
  const { link, standing, over } = useChallenge(edition, date);
  return (
    <section class="poster" data-game={edition.game}>
      <div class="cover">
        <Cover />
      </div>
      <h2>{editionTitle(edition)}</h2>
      <p>
        {edition.tagline} {edition.rules !== DEFAULT_RULES && edition.rulesTagline}
        {parts && <parts.Streak edition={edition} />}
      </p>
      <div class="row">
        <a class={over ? "button" : "button primary"} href={link}>
          {standing ? `Today: ${standing}` : "Today's challenge"}
        </a>
        <a class={over ? "button primary" : "button"} href={startLink("new", edition)}>
          New game
        </a>
      </div>
    </section>
  );
}

export function HomePage(): VNode {
  useSignal(changes);
  const date = useToday();
  const parts = useLater();
  const unfinished = unfinishedGames();
  return (
    <Page
      title="Hindsight"
      heading="Was it skill, or was it luck?"
      subtitle="Small games, and a coach who tells you afterwards."
    >
      <div class="home">
        {parts && <parts.BringYourGames />}
        {unfinished.length > 0 && (
          <Card title="Continue">
            <ul class="games across">
              {unfinished.slice(0, MOST_TO_CONTINUE).map(({ key, match }) => (
                <GameRow
                  key={key}
                  edition={match.edition}
                  link={playLink(match, attemptOf({ key }))}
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
          {GAME_PRESETS.map(({ featured: edition }) => (
            <Poster key={edition.game} edition={edition} date={date} />
          ))}
        </div>
        <p class="quiet">
          Everyone meets the same luck in the challenges of {dayName(date)}. Your first try counts.
        </p>
        <div class="row">
          <a class="button primary" href="#/puzzle">
            Today's puzzle{parts && <parts.PuzzleStanding date={date} />}
          </a>
          <a class="button" href="#/more">
            More ways to play
          </a>
        </div>
      </div>
    </Page>
  );
}
