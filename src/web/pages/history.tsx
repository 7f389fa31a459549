import "../styles/history.css";
import type { TargetedEvent, VNode } from "preact";
import { useState } from "preact/hooks";
import { gradeLine } from "../../coach/cost-words.ts";
import { editionTitle } from "../../engine/edition.ts";
import { gameLink, playLink } from "../../engine/links.ts";
import type { Match } from "../../engine/match.ts";
import { LONGEST_PLAYER_NAME } from "../../engine/save.ts";
import { count, printable, quoted } from "../../engine/wording.ts";
import type { StoredGame } from "../../history/store.ts";
import { Dialog } from "../parts/dialog.tsx";
import { FileInput } from "../parts/file-input.tsx";
import { GameRow } from "../parts/game-row.tsx";
import { Labels, standingOf } from "../parts/labels.tsx";
import { Page } from "../parts/page.tsx";
import { Card } from "../parts/stage.tsx";
import { StorageAdvice } from "../parts/storage-advice.tsx";
import { useSignal } from "../shell/signal.ts";
import { download, exportAll, exportGame } from "../storage/export.ts";
import { attemptOf, deleteGame, HISTORY, NAME_KEY, storedGames } from "../storage/history.ts";
import { importFile, type Report } from "../storage/import.ts";
import { changes, read, remove, write } from "../storage/local-storage.ts";
import { resultOfMatch, resultsOf, useCosts } from "../storage/progress.ts";

const PAGE_LENGTH = 20;

function DeleteButton({ told, run }: { told: string; run(): void }): VNode {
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
          accept={{ label: "Delete it", run }}
          onClose={() => setAsking(false)}
        >
          <p>{told}</p>
        </Dialog>
      )}
    </>
  );
}

function Games({ title, games }: { title: string; games: readonly StoredGame[] }): VNode | null {
  const [length, setLength] = useState(PAGE_LENGTH);
  const shown = games.slice(0, length);
  const costOf = useCosts(resultsOf(shown));
  if (games.length === 0) return null;

  function noteOn(match: Match): VNode {
    const cost = costOf?.(resultOfMatch(match));
    return (
      <>
        <Labels match={match} dated />
        {cost && <span class="grade">{gradeLine(match.edition, cost)}</span>}
      </>
    );
  }
  return (
    <Card title={title}>
      <ul class="games">
        {shown.map(({ key, match }) => (
          <GameRow
            key={key}
            edition={match.edition}
            link={playLink(match, attemptOf({ key }))}
            standing={standingOf(match)}
            note={noteOn(match)}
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
              told={`${editionTitle(match.edition)}, seed ${quoted(match.seed)}, will be gone from the history and the stats for good. Another game on that seed will still be practice.`}
              run={() => deleteGame({ key, match })}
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

function PlayerName(): VNode {
  const keep = ({ currentTarget: { value } }: TargetedEvent<HTMLInputElement>): void =>
    value ? write(NAME_KEY, value) : remove(NAME_KEY);
  return (
    <label class="player-name">
      Your name on exports (optional)
      <input
        value={read(NAME_KEY) ?? ""}
        maxLength={LONGEST_PLAYER_NAME}
        autoComplete="nickname"
        onInput={keep}
      />
    </label>
  );
}

export function HistoryPage(): VNode {
  useSignal(changes);
  const [reports, setReports] = useState<Report[]>([]);
  const { games, damaged, unopened } = storedGames();

  async function importFiles(files: readonly File[]): Promise<void> {
    const results = [];
    for (const file of files) results.push(await importFile(file));
    setReports(results);
  }

  const tools = (
    <>
      <FileInput label="Import" multiple onFiles={importFiles} />
      <button
        type="button"
        disabled={games.length + unopened.length + HISTORY.store.records.read().length === 0}
        onClick={exportAll}
      >
        Export all
      </button>
    </>
  );
  return (
    <Page title="History" subtitle="Kept in this browser alone." tools={tools}>
      <div role="status">
        {reports.map(({ text, failed }, index) => (
          <p key={index} class={failed ? "refusal" : "notice"}>
            {text}
          </p>
        ))}
      </div>
      <div class="stack history">
        {games.length === 0 && (
          <p class="card">
            No games yet. <a href="#/">Play one</a>, or import an export from the terminal or another browser.
          </p>
        )}
        {games.length > 0 && <PlayerName />}
        <Games title="Unfinished" games={games.filter(({ match }) => !match.outcome)} />
        <Games title="Finished" games={games.filter(({ match }) => match.outcome)} />
        {games.length > 0 && <StorageAdvice onHistoryPage />}
        {unopened.length > 0 && (
          <p class="quiet">
            {count(unopened.length, "more game opens", "more games open")} only where its game's own file is.
            Export all takes every game along.
          </p>
        )}
        {damaged.map(({ key, text, refusal }) => (
          <Card key={key} title="A game that cannot be opened">
            <p>
              <bdi>{printable(key)}</bdi> is skipped, and left as it is. {refusal}
            </p>
            <div class="tools">
              <button type="button" onClick={() => download("unopened.json", text)}>
                Export
              </button>
              <DeleteButton told="It will be gone for good." run={() => remove(key)} />
            </div>
          </Card>
        ))}
      </div>
    </Page>
  );
}
