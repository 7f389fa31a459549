import type { TargetedEvent, VNode } from "preact";
import { useState } from "preact/hooks";
import { editionTitle } from "../../engine/edition.ts";
import { gameLink, playLink } from "../../engine/links.ts";
import { printable, quoted } from "../../engine/wording.ts";
import type { Entry } from "../../history/history.ts";
import { writeHistory } from "../../history/history-file.ts";
import { Dialog } from "../parts/dialog.tsx";
import { GameRow } from "../parts/game-row.tsx";
import { Labels, standingOf } from "../parts/labels.tsx";
import { Page } from "../parts/page.tsx";
import { Card } from "../parts/stage.tsx";
import { useSignal } from "../shell/signal.ts";
import { today } from "../shell/today.ts";
import { download, exportGame, playerName } from "../storage/export.ts";
import { attemptOf, storedGames } from "../storage/history.ts";
import { importFile } from "../storage/import.ts";
import { changes, remove } from "../storage/local-storage.ts";

const PAGE_LENGTH = 20;

function DeleteButton({ storageKey, what }: { storageKey: string; what: string }): VNode {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <button type="button" onClick={() => setAsking(true)}>
        Delete
      </button>
      {asking && (
        <Dialog
          title="Delete this game?"
          leave="Keep it"
          accept={{ label: "Delete it", run: () => remove(storageKey) }}
          onClose={() => setAsking(false)}
        >
          <p>{what} will be gone from the history and the stats for good.</p>
        </Dialog>
      )}
    </>
  );
}

function Games({ title, games }: { title: string; games: readonly Entry[] }): VNode | null {
  const [length, setLength] = useState(PAGE_LENGTH);
  if (games.length === 0) return null;
  return (
    <Card title={title}>
      <ul class="games">
        {games.slice(0, length).map(({ key, match }) => (
          <GameRow
            key={key}
            edition={match.edition}
            link={playLink(match, attemptOf({ key }))}
            standing={standingOf(match)}
            note={<Labels match={match} dated />}
          >
            {match.outcome && (
              <a class="button" href={gameLink("review", match)}>
                Review
              </a>
            )}
            <a class="button" href={gameLink("replay", match)}>
              Replay
            </a>
            <button type="button" onClick={() => exportGame(match)}>
              Export
            </button>
            <DeleteButton
              storageKey={key}
              what={`${editionTitle(match.edition)}, seed ${quoted(match.seed)},`}
            />
          </GameRow>
        ))}
      </ul>
      {games.length > length && (
        <button type="button" onClick={() => setLength(length + PAGE_LENGTH)}>
          Show more ({games.length - length} left)
        </button>
      )}
    </Card>
  );
}

export function HistoryPage(): VNode {
  useSignal(changes);
  const [reports, setReports] = useState<{ text: string; failed: boolean }[]>([]);
  const { games, damaged } = storedGames();

  async function importChosen({ currentTarget: input }: TargetedEvent<HTMLInputElement>): Promise<void> {
    const results = [];
    for (const file of input.files ?? []) results.push(await importFile(file));
    // Otherwise the same file could not be chosen again.
    input.value = "";
    setReports(results);
  }

  const tools = (
    <>
      <label class="button">
        Import
        <input class="unseen" type="file" multiple onChange={importChosen} />
      </label>
      <button
        type="button"
        disabled={games.length === 0}
        onClick={() =>
          download(
            `hindsight-${today()}.json`,
            writeHistory(
              games.map(({ match }) => match),
              playerName(),
            ),
          )
        }
      >
        Export all
      </button>
    </>
  );
  return (
    <Page
      title="History"
      subtitle="Kept in this browser alone. Save files go to and from the terminal."
      tools={tools}
    >
      <div role="status">
        {reports.map(({ text, failed }, index) => (
          <p key={index} class={failed ? "refusal" : "notice"}>
            {text}
          </p>
        ))}
      </div>
      <div class="stack">
        {games.length === 0 && (
          <p class="card">
            No games yet. <a href="#/">Play one</a>, or import a save file.
          </p>
        )}
        <Games title="Unfinished" games={games.filter(({ match }) => !match.outcome)} />
        <Games title="Finished" games={games.filter(({ match }) => match.outcome)} />
        {damaged.map(({ key, text, refusal }) => (
          <Card key={key} title="A game that cannot be opened">
            <p>
              <bdi>{printable(key)}</bdi> is skipped, and left as it is. {refusal}
            </p>
            <div class="tools">
              <button type="button" onClick={() => download("unopened.json", text)}>
                Export
              </button>
              <DeleteButton storageKey={key} what="It" />
            </div>
          </Card>
        ))}
      </div>
    </Page>
  );
}
