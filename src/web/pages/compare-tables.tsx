import type { ComponentChildren, VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { costInWords } from "../../coach/cost-words.ts";
import { editionTitle } from "../../engine/edition.ts";
import { gameLink } from "../../engine/links.ts";
import { LONGEST_PLAYER_NAME } from "../../engine/save.ts";
import { count, printable } from "../../engine/wording.ts";
import { marksAmong, marksOn, tellInterval, tellLuck, tellRating } from "../../history/class-report.ts";
import { withMarks } from "../../history/identity.ts";
import type { Comparison } from "../../history/ranking.ts";
import { Dialog } from "../parts/dialog.tsx";
import { remove, rename } from "./compared-games.ts";

/** A control that changes the games may go with them, so the focus moves to the line that tells what is left. */
export function focusOnStatus(): void {
  document.getElementById("compared")?.focus({ preventScroll: true });
}

interface RenameProps {
  readonly entrants: Parameters<typeof rename>[0];
  readonly name: string;
  /** In place of the pencil. */
  readonly label?: string;
}

export function RenameButton({ entrants, name, label }: RenameProps): VNode {
  const [typed, setTyped] = useState<string | null>(null);
  function accept(): void {
    setTyped(null);
    rename(entrants, typed ?? "");
    setTimeout(focusOnStatus);
  }
  return (
    <>
      <button type="button" aria-label={label ?? `Rename ${printable(name)}`} onClick={() => setTyped(name)}>
        {label ?? "✎"}
      </button>
      {typed !== null && (
        <Dialog
          title={entrants.length > 1 ? `Whose are these ${entrants.length} games?` : "Whose game is this?"}
          leave="Leave it"
          accept={{ label: "Rename", run: accept }}
          onClose={() => setTyped(null)}
        >
          <p class="quiet">
            From <bdi>{[...new Set(entrants.map(({ item }) => printable(item.source)))].join("; ")}</bdi>
          </p>
          <label class="player-name">
            Name
            <input
              autofocus
              value={typed}
              maxLength={LONGEST_PLAYER_NAME}
              onInput={(event) => setTyped(event.currentTarget.value)}
              onKeyUp={(event) => event.key === "Enter" && typed !== name && accept()}
            />
          </label>
        </Dialog>
      )}
    </>
  );
}

function Tags({ marks }: { marks: readonly string[] }): VNode {
  return (
    <>
      {marks.map((mark) => (
        <span key={mark} class="tag">
          {mark}
        </span>
      ))}
    </>
  );
}

function Ranking({
  title,
  columns,
  children,
}: {
  title: VNode;
  columns: readonly string[];
  children: ComponentChildren;
}): VNode {
  return (
    <section class="card stack ranking">
      <h2>{title}</h2>
      <table>
        <thead>
          <tr>
            {["Rank", "Name", "Rating", ...columns].map((column) => (
              <th key={column} scope="col">
                {column}
              </th>
            ))}
            <td />
          </tr>
        </thead>
        <tbody>{children}</tbody>
      </table>
    </section>
  );
}

export function PlayersTable({
  group: { edition, seeds, rows },
}: {
  group: Comparison["classes"][number];
}): VNode {
  return (
    <Ranking
      title={<bdi>{`${editionTitle(edition)}, over ${count(seeds, "seed")}`}</bdi>}
      columns={["Interval", "Games"]}
    >
      {rows.map((row) => (
        <tr key={row.player.name}>
          <td>{row.player.rank}</td>
          <th scope="row">
            <bdi>{printable(row.player.name)}</bdi> <Tags marks={marksAmong(row)} />
          </th>
          <td data-label="Rating">{tellRating(row.player.rating)}</td>
          <td data-label="Interval">{tellInterval(row.player)}</td>
          <td data-label="Games">{row.player.games}</td>
          <td>
            <RenameButton entrants={row.entrants} name={row.player.name} />
          </td>
        </tr>
      ))}
    </Ranking>
  );
}

function GameRow({ row }: { row: Comparison["seeds"][number]["rows"][number] }): VNode {
  const { name, match, game } = row;
  const { edition } = match;
  const link = useMemo(
    () => gameLink("review", withMarks(match, { ...match.marks, player: name })),
    [match, name],
  );
  function removeIt(): void {
    remove(row);
    focusOnStatus();
  }
  return (
    <tr>
      <td>{game.rank}</td>
      <th scope="row">
        <a href={link}>
          <bdi>{printable(name)}</bdi>
        </a>
        <Tags marks={marksOn(game)} />
      </th>
      <td data-label="Rating">
        {tellRating(game.rating)} <small>{game.grade}</small>
      </td>
      <td data-label="Result">{edition.voice.scale.score(game.score)}</td>
      <td data-label="Cost">{costInWords(edition, -game.skill)}</td>
      <td data-label="Luck">{tellLuck(edition, game.luck)}</td>
      <td>
        <RenameButton entrants={[row]} name={name} />
        <button type="button" aria-label={`Remove ${printable(name)}`} onClick={removeIt}>
          ×
        </button>
      </td>
    </tr>
  );
}

export function GamesTable({
  group: { edition, seed, rows },
}: {
  group: Comparison["seeds"][number];
}): VNode {
  const title = (
    <>
      <bdi>{editionTitle(edition)}</bdi>, seed <bdi>{printable(seed)}</bdi>
    </>
  );
  return (
    <Ranking title={title} columns={["Result", "Cost", "Luck"]}>
      {rows.map((row) => (
        <GameRow key={row.name} row={row} />
      ))}
    </Ranking>
  );
}
