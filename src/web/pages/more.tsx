import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type Edition, editionTitle } from "../../engine/edition.ts";
import { playLink, startLink } from "../../engine/links.ts";
import { useChallenge } from "../parts/challenge.ts";
import { playable } from "../parts/edition-options.tsx";
import { GameRow } from "../parts/game-row.tsx";
import { Page } from "../parts/page.tsx";
import { SeedForm } from "../parts/seed-form.tsx";
import { Card } from "../parts/stage.tsx";
import { dayName, useToday } from "../shell/today.ts";

function Challenge({ edition, date }: { edition: Edition; date: string }): VNode {
  const { link, standing } = useChallenge(edition, date);
  return <GameRow edition={edition} link={link} standing={standing} note={dayName(date)} />;
}

/** The date so many days on. At noon in UTC no change of the clocks gets in the way. */
function shifted(date: string, days: number): string {
  return new Date(Date.parse(`${date}T12:00Z`) + days * 86_400_000).toISOString().slice(0, 10);
}

function Challenges(): VNode {
  const today = useToday();
  const [picked, pick] = useState("");
  const date = /^2\d{3}-/.test(picked) && picked < today ? picked : today;
  const step = (days: number, label: string, sign: string): VNode => (
    <button
      type="button"
      aria-label={label}
      disabled={shifted(date, days) > today}
      onClick={() => pick(shifted(date, days))}
    >
      {sign}
    </button>
  );
  return (
    <Card title="Daily challenges">
      <p class="quiet">
        Any past day can be played. It joins a streak only if it is finished by the day after.
      </p>
      <div class="dates" data-repeats>
        {step(-1, "The day before", "←")}
        <input
          type="date"
          aria-label="Day"
          max={today}
          value={picked || today}
          onInput={(event) => pick(event.currentTarget.value)}
        />
        {step(1, "The day after", "→")}
      </div>
      <ul class="games across">
        {playable().map((edition) => (
          <Challenge key={editionTitle(edition)} edition={edition} date={date} />
        ))}
      </ul>
    </Card>
  );
}

/** All that the home page leaves a step away. */
export function MorePage(): VNode {
  return (
    <Page title="More ways to play">
      <div class="stack">
        <div class="row spread">
          <a class="button" href="#/cards">
            Strategy cards
          </a>
          <a class="button" href="#/puzzles">
            Puzzles
          </a>
          <a class="button" href="#/rules">
            Your own rules
          </a>
          <a class="button" href="#/compare">
            Compare games
          </a>
        </div>
        <Card title="A new game, under any rules">
          <ul class="games across">
            {playable().map((edition) => (
              <GameRow
                key={editionTitle(edition)}
                edition={edition}
                link={startLink("new", edition)}
                standing=""
                note={edition.rulesTagline}
              />
            ))}
          </ul>
        </Card>
        <Challenges />
        <Card title="Play a seed">
          <p class="quiet">
            A seed is any text. The same seed brings the same luck, here and in the terminal.
          </p>
          <SeedForm
            action="Play this seed"
            linkFor={(seed, edition) => playLink({ edition: edition as Edition, seed })}
          />
        </Card>
      </div>
    </Page>
  );
}
