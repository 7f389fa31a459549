// How a game looks that draws nothing of its own: the position in words, and a button for each move.
import "./plain-screen.css";
import type { VNode } from "preact";
import { fieldsInWords } from "../../engine/plain.ts";
import { capitalised } from "../../engine/wording.ts";
import { Prose } from "../parts/prose.tsx";
import type { Play, Screen, TableProps } from "../parts/screen.ts";
import { Card, Stage } from "../parts/stage.tsx";

/** More moves than this are picked from a list. */
const MOST_BUTTONS = 30;
const MOVES_LOGGED = 12;

function Position({ match: { edition, view } }: Pick<TableProps, "match">): VNode {
  const passage = edition.voice.position?.(view);
  if (!passage) {
    return (
      <dl class="plain-fields">
        {fieldsInWords(view).map(([label, value]) => (
          <div key={label}>
            <dt>{capitalised(label)}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    );
  }
  return (
    <>
      {passage.map((block, index) =>
        block.kind === "drawing" ? (
          <pre key={index}>{block.lines.join("\n")}</pre>
        ) : (
          <Prose key={index} passage={[block]} />
        ),
      )}
    </>
  );
}

function Moves({ moves, play }: { moves: readonly string[]; play: Play }): VNode {
  if (moves.length <= MOST_BUTTONS) {
    return (
      <fieldset class="plain-moves" aria-label="Your move">
        {moves.map((move, index) => (
          <button key={move} type="button" data-focus={index === 0 || undefined} onClick={() => play(move)}>
            {move}
          </button>
        ))}
      </fieldset>
    );
  }
  return (
    <form
      class="answer"
      onSubmit={(event) => {
        event.preventDefault();
        play(String(new FormData(event.currentTarget).get("move")));
      }}
    >
      <select name="move" aria-label="Your move" data-focus>
        {moves.map((move) => (
          <option key={move} value={move}>
            {move}
          </option>
        ))}
      </select>
      <button type="submit" class="primary">
        Play
      </button>
    </form>
  );
}

function Table({ match, steps, play, children }: TableProps): VNode {
  const { voice } = match.edition;
  const [last, ...earlier] = steps
    .slice(-MOVES_LOGGED)
    .map(({ events, after }) => voice.narrate(events, after))
    .reverse();
  const points = match.prompt?.points;
  return (
    <Stage
      scene={
        <div class="plain-scene">
          <div class="plain-position">
            <Position match={match} />
          </div>
          <div class="plain-news" data-result>
            {last ? <Prose passage={last} /> : <p>{match.edition.tagline}</p>}
            {!!points && <p class="quiet">Scored so far: {voice.scale.level(points)}</p>}
          </div>
        </div>
      }
      panel={
        <>
          {play && <Moves moves={match.legalMoves} play={play} />}
          {children}
        </>
      }
      details={
        earlier.length > 0 && (
          <Card title="Before that">
            <Prose passage={earlier.flat()} />
          </Card>
        )
      }
    />
  );
}

export const SCREEN: Screen = { Table };
