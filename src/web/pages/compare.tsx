import "../styles/compare.css";
import type { TargetedSubmitEvent, VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { csvText } from "../../engine/csv.ts";
import { isRefusal } from "../../engine/refusal.ts";
import { count, printable } from "../../engine/wording.ts";
import { CSV_HEADER, classesToShow, csvRowsOf, howRanked, pageOf } from "../../history/class-report.ts";
import { entrantsAmong, type Skipped } from "../../history/handed-in.ts";
import { type RatedEntrant, sideBySide } from "../../history/ranking.ts";
import { Dialog } from "../parts/dialog.tsx";
import { FileInput } from "../parts/file-input.tsx";
import { Page } from "../parts/page.tsx";
import { Solving } from "../parts/solving.tsx";
import { useSignal } from "../shell/signal.ts";
import { today } from "../shell/today.ts";
import { download } from "../storage/export.ts";
import { changes } from "../storage/local-storage.ts";
import { focusOnStatus, GamesTable, PlayersTable, RenameButton } from "./compare-tables.tsx";
import { addFiles, addPasted, figures, handedIn, rateAgain, removeAll, restore } from "./compared-games.ts";

function AddGames(): VNode {
  const [text, setText] = useState("");
  const [refused, setRefused] = useState(false);
  function submit(event: TargetedSubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const added = addPasted(text);
    setRefused(!added);
    if (added) setText("");
  }
  return (
    <form class="card stack" onSubmit={submit}>
      <label for="links">
        <b>Paste links that replay games</b>, or pick saves, a list of links or a form's sheet (CSV).
      </label>
      <textarea
        id="links"
        rows={2}
        placeholder="Ada: https://…"
        autocapitalize="none"
        spellcheck={false}
        value={text}
        onInput={(event) => {
          setRefused(false);
          setText(event.currentTarget.value);
        }}
      />
      {refused && (
        <p class="refusal" role="alert">
          {text.trim() === "" ? "Paste a link first." : "There is no link in that. Paste the whole address."}
        </p>
      )}
      <div class="row spread">
        <button type="submit" class="primary">
          Add the links
        </button>
        <FileInput label="Pick files" multiple onFiles={addFiles} />
      </div>
    </form>
  );
}

function ClearButton(): VNode {
  const [asking, setAsking] = useState(false);
  function clear(): void {
    removeAll();
    focusOnStatus();
  }
  return (
    <>
      <button type="button" onClick={() => setAsking(true)}>
        Clear
      </button>
      {asking && (
        <Dialog
          title="Clear the page?"
          leave="Keep them"
          accept={{ label: "Clear it", run: clear }}
          onClose={() => setAsking(false)}
        >
          <p>These games, and the names that you gave them, will be gone from this page.</p>
        </Dialog>
      )}
    </>
  );
}

function SkippedList({ skipped, coachFailed }: { skipped: readonly Skipped[]; coachFailed: boolean }): VNode {
  return (
    <div class="refusal stack skipped">
      <ul>
        {skipped.map(({ source, reason, item }, index) => (
          <li key={index}>
            Skipped <bdi>"{printable(source)}"</bdi>. {reason}
            {item && (
              <RenameButton entrants={[{ item, repeats: [] }]} name="" label="It is another student's" />
            )}
          </li>
        ))}
      </ul>
      {coachFailed && (
        <button type="button" onClick={rateAgain}>
          Ask the coach again
        </button>
      )}
    </div>
  );
}

export function ComparePage(): VNode {
  useLayoutEffect(restore, [useSignal(changes)]);
  const items = useSignal(handedIn);
  const answers = useSignal(figures);
  const { entrants, skipped: left } = useMemo(() => entrantsAmong(items), [items]);
  const rated: RatedEntrant[] = [];
  const skipped = [...left];
  for (const entrant of entrants) {
    const answer = answers.get(entrant.match);
    if (isRefusal(answer)) skipped.push({ source: entrant.source, reason: answer.refusal });
    else if (answer) rated.push({ ...entrant, figures: answer });
  }
  const comparison = sideBySide(rated);
  const next = entrants.find(({ match }) => !answers.has(match));
  const told = `${count(rated.length, "game")} compared${skipped.length > 0 ? `, ${skipped.length} skipped` : ""}.`;
  const save = (ending: string, text: string): void =>
    download(`compared-${today()}.${ending}`, text, `text/${ending}`);
  return (
    <Page
      title="Compare games"
      subtitle="Who played best, whatever the luck? Nothing here enters your history."
      tools={items.length > 0 && <ClearButton />}
    >
      <div class="stack">
        <AddGames />
        <p id="compared" role="status" class="quiet" tabIndex={-1}>
          {next ? `The coach is going through ${count(entrants.length, "game")}…` : items.length > 0 && told}
        </p>
        {next && <Solving edition={next.match.edition} />}
        {skipped.length > 0 && <SkippedList skipped={skipped} coachFailed={skipped.length > left.length} />}
        {rated.length > 0 && (
          <div class="row">
            <button
              type="button"
              disabled={!!next}
              onClick={() => save("csv", csvText(CSV_HEADER, csvRowsOf(comparison)))}
            >
              Save as CSV
            </button>
            <button type="button" disabled={!!next} onClick={() => save("html", pageOf(comparison, skipped))}>
              Save as a page
            </button>
          </div>
        )}
        {classesToShow(comparison).map((group, index) => (
          <PlayersTable key={index} group={group} />
        ))}
        {comparison.seeds.map((group, index) => (
          <GamesTable key={index} group={group} />
        ))}
        {rated.length > 0 && <p class="quiet">{howRanked(comparison).join(" ")} A name opens its review.</p>}
      </div>
    </Page>
  );
}
