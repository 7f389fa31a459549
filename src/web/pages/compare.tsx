import "../styles/compare.css";
import type { TargetedSubmitEvent, VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import {
  type ComparedGame,
  type Comparison,
  ENDED_SOONER,
  type Entrant,
  endedApart,
  sideBySide,
} from "../../coach/compare.ts";
import { signedChange } from "../../coach/cost-words.ts";
import { gameLink } from "../../engine/links.ts";
import { markNames } from "../../engine/marks.ts";
import type { Match } from "../../engine/match.ts";
import { count, printable } from "../../engine/wording.ts";
import { FileInput } from "../parts/file-input.tsx";
import { Page } from "../parts/page.tsx";
import { Solving } from "../parts/solving.tsx";
import { useSignal } from "../shell/signal.ts";
import { signed } from "../storage/export.ts";
import {
  addFiles,
  addPasted,
  entries,
  remove,
  removeAll,
  restore,
  reviewAgain,
  skipped,
} from "./compared-games.ts";

type Group = Comparison["groups"][number];

/** The control that removes games goes with them, so the focus moves to the line that tells what is left. */
function focusOnStatus(): void {
  document.getElementById("compared")?.focus({ preventScroll: true });
}

interface RowProps {
  readonly match: Match;
  readonly figures: ComparedGame;
  /** True when another game goes by the same name, so that its file or link must tell them apart. */
  readonly hasNamesake: boolean;
  /** When the game ended, where that differs among those ranked. */
  readonly ended: string | null;
}

function Row({ match, figures, hasNamesake, ended }: RowProps): VNode {
  const { scale } = match.edition.voice;
  const { rank, name, source, skill, luck, grade, unaided } = figures;
  const link = useMemo(() => signed(match, (game) => gameLink("review", game), name), [match]);
  return (
    <tr>
      <td>{rank}</td>
      <th scope="row">
        <a href={link}>
          <bdi>{printable(name)}</bdi>
        </a>
        {hasNamesake && source !== name && <small>{printable(source)} </small>}
        {[...markNames(figures), ...(unaided ? ["no hints"] : [])].map((mark) => (
          <span key={mark} class="tag">
            {mark}
          </span>
        ))}
      </th>
      <td data-label="Result">
        {scale.result(figures)}
        {ended && <small class="ended">{ended}</small>}
      </td>
      <td data-label="Skill">
        {signedChange(scale, skill)} <small>{grade}</small>
      </td>
      <td data-label="Luck">{signedChange(scale, luck)}</td>
      <td>
        <button
          type="button"
          aria-label={`Remove ${printable(name)}`}
          onClick={() => {
            remove(match);
            focusOnStatus();
          }}
        >
          ×
        </button>
      </td>
    </tr>
  );
}

function Ranking({ group, entrants }: { group: Group; entrants: readonly Entrant[] }): VNode {
  const apart = endedApart(group.games);
  return (
    <section class="card stack ranking">
      <h2>
        <bdi>{group.title}</bdi>, seed <bdi>{printable(group.seed)}</bdi>
      </h2>
      <table>
        <thead>
          <tr>
            {["Rank", "Name", "Result", "Skill", "Luck"].map((column) => (
              <th key={column} scope="col">
                {column}
              </th>
            ))}
            <td />
          </tr>
        </thead>
        <tbody>
          {group.games.map(({ entrant, figures, ended }) => (
            <Row
              key={entrant}
              match={(entrants[entrant] as Entrant).match}
              figures={figures}
              ended={apart ? ended : null}
              hasNamesake={group.games.some(
                (other) => other.entrant !== entrant && other.figures.name === figures.name,
              )}
            />
          ))}
        </tbody>
      </table>
      {apart && <p class="quiet">{ENDED_SOONER}</p>}
    </section>
  );
}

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
        <b>Paste links that replay games</b>, or drop saves anywhere on this page. Share gives both.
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
        <FileInput label="Pick saves" multiple onFiles={addFiles} />
      </div>
    </form>
  );
}

export function ComparePage(): VNode {
  useLayoutEffect(restore, []);
  const all = useSignal(entries);
  const unopened = useSignal(skipped);
  const reviewed = all.flatMap(({ review, ...entrant }) => (review ? { ...entrant, review } : []));
  const { groups, skipped: unreviewed } = sideBySide(reviewed);
  const faults = [...unopened, ...unreviewed];
  const next = all.find(({ review }) => review === null);
  const compared = count(reviewed.length - unreviewed.length, "game");
  const tools = all.length + faults.length > 0 && (
    <button
      type="button"
      onClick={() => {
        removeAll();
        focusOnStatus();
      }}
    >
      Clear
    </button>
  );
  return (
    <Page
      title="Compare games"
      subtitle="Who played best, whatever the luck? Nothing here enters your history."
      tools={tools}
    >
      <div class="stack">
        <AddGames />
        <p id="compared" role="status" class="quiet" tabIndex={-1}>
          {next && `The coach is going through ${count(all.length, "game")}…`}
          {!next && tools && `${compared} compared${faults.length > 0 ? `, ${faults.length} skipped` : ""}.`}
          {!next && groups.length > 1 && " Games of different seeds or rules are ranked apart."}
        </p>
        {next && <Solving edition={next.match.edition} />}
        {faults.length > 0 && (
          <div class="refusal stack skipped">
            <ul>
              {faults.map(({ source, reason }, index) => (
                <li key={index}>
                  Skipped <bdi>"{printable(source)}"</bdi>. {reason}
                </li>
              ))}
            </ul>
            {unreviewed.length > 0 && (
              <button type="button" onClick={reviewAgain}>
                Ask the coach again
              </button>
            )}
          </div>
        )}
        {groups.map((group) => (
          <Ranking key={group.games[0]?.entrant} group={group} entrants={reviewed} />
        ))}
        {groups.length > 0 && (
          <p class="quiet">
            The ranking is by skill: what a player's choices cost beside best play. A name opens its review.
          </p>
        )}
      </div>
    </Page>
  );
}
