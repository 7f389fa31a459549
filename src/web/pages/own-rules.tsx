import "../styles/own-rules.css";
import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Edition } from "../../engine/edition.ts";
import { type Link, linkTo, matchIn, rulesFields, startLink } from "../../engine/links.ts";
import { isRefusal, type Refusal, refuse } from "../../engine/refusal.ts";
import { freshSeed } from "../../engine/seeds.ts";
import { listed, quoted } from "../../engine/wording.ts";
import { CATALOG, fieldsOf } from "../../games/catalog.ts";
import { rulesText, wholeRules } from "../../rules/print.ts";
import { LARGEST_RULES_FILE, parseRules } from "../../rules/text.ts";
import { Copyable } from "../parts/copyable.tsx";
import { Dialog } from "../parts/dialog.tsx";
import { BY_GAME, EditionOptions } from "../parts/edition-options.tsx";
import { bytesOf, FileInput } from "../parts/file-input.tsx";
import { BadLink, Page } from "../parts/page.tsx";
import { puzzleLink } from "../parts/puzzle-link.ts";
import { useAddress } from "../parts/use-address.ts";
import { inFull } from "../shell/links.ts";
import { download } from "../storage/export.ts";
import { leadTo, RuleFields } from "./rule-fields.tsx";
import { type Draft, mainFields, otherChanges, readDraft } from "./rules-draft.ts";

const formLink = (edition: Edition): string => linkTo("rules", rulesFields(edition));

async function rulesIn(file: File): Promise<Edition | Refusal> {
  const bytes = await bytesOf(file, LARGEST_RULES_FILE);
  const parsed = isRefusal(bytes) ? bytes : parseRules(bytes);
  const edition = isRefusal(parsed) ? parsed : CATALOG.readRules(parsed.data);
  return isRefusal(edition) ? refuse(`Cannot use ${quoted(file.name)}. ${edition.refusal}`) : edition;
}

function saveFile(edition: Edition): void {
  const name = `${edition.game}-${edition.rules.replace(/[^\p{L}\p{N}]+/gu, "-")}-rules.json`;
  download(name, rulesText(wholeRules(edition, fieldsOf(edition))));
}

/** Why the coach could not solve these rules, or null. */
function useObjection(edition: Edition | null): string | null {
  const [found, setFound] = useState<{ edition: Edition; objection: string | null } | null>(null);
  useEffect(() => {
    if (!edition?.rulesFile) return;
    edition.loadSolver?.().then(({ objection }) => setFound({ edition, objection }), console.warn);
  }, [edition]);
  return found?.edition === edition ? found.objection : null;
}

function RulesForm({ first }: { first: Edition }): VNode {
  const [draft, setDraft] = useState<Draft>({ start: first, typed: {} });
  const [offered, setOffered] = useState<{ name: string; rules: Edition } | null>(null);
  const [opened, setOpened] = useState<string | Refusal>("");
  const [sharing, setSharing] = useState(false);
  // A half-typed figure is often wrong, so a fault waits until the player goes on to another field or a
  // button. Told as the field is left, it would move that button from under the finger.
  const [typing, setTyping] = useState(false);
  const rules = useMemo(() => readDraft(draft), [draft]);
  const edition = isRefusal(rules) ? null : rules;
  const fault = isRefusal(rules) && !typing ? rules : null;
  const objection = useObjection(edition);
  useAddress(() => edition && formLink(edition), edition);
  const { start } = draft;
  const base = start.rulesFile?.base ?? start.rules;
  const others = otherChanges(start);

  function take(name: string, rules: Edition): void {
    setOpened(`Opened ${quoted(name)}.`);
    setDraft({ start: rules, typed: {} });
  }

  async function open([file]: File[]): Promise<void> {
    if (!file) return;
    const found = await rulesIn(file);
    if (isRefusal(found)) setOpened(found);
    else if (Object.keys(draft.typed).length > 0) setOffered({ name: file.name, rules: found });
    else take(file.name, found);
  }

  /** Does something with the rules, or leads to the field that is at fault. */
  const withRules = (act: (edition: Edition) => void) => (event: Event) => {
    event.preventDefault();
    setTyping(false);
    if (isRefusal(rules)) leadTo(rules);
    else act(rules);
  };

  return (
    <Page
      title="Your own rules"
      subtitle="Change the figures. The coach works out the new game on this device."
    >
      <form
        class="card stack own-rules"
        onSubmit={withRules((chosen) => (location.hash = startLink("new", chosen)))}
      >
        <div class="seed-form">
          <label>
            Start from
            <select
              value={BY_GAME.findIndex(({ game, rules }) => game === start.game && rules === base)}
              onChange={({ currentTarget }) => {
                setOpened("");
                setDraft({ ...draft, start: BY_GAME[Number(currentTarget.value)] ?? start });
              }}
            >
              <EditionOptions />
            </select>
          </label>
          <FileInput label="Open a rules file" onFiles={open} />
        </div>
        <div role="status">
          {isRefusal(opened) ? <p class="refusal">{opened.refusal}</p> : <p class="quiet">{opened}</p>}
        </div>
        <RuleFields
          draft={draft}
          fault={fault}
          onType={(next) => {
            setTyping(true);
            setDraft(next);
          }}
          onEnter={() => setTyping(false)}
        />
        {fieldsOf(start).length > mainFields(start).length && (
          <p class="quiet">
            {others.length > 0
              ? `These rules also change ${listed(others.map(quoted), "and")}, which only a file shows.`
              : "A file can change more than this form does: save one, edit it, and open it here."}
          </p>
        )}
        {objection && (
          <p class="notice" role="alert">
            You can play these rules, but without the coach. {objection}
          </p>
        )}
        <button type="submit" class="primary">
          Play these rules
        </button>
        <div class="row spread">
          <button type="button" onClick={withRules(() => setSharing(true))}>
            Share
          </button>
          <button type="button" onClick={withRules(saveFile)}>
            Save as a file
          </button>
          <button
            type="button"
            onClick={withRules((chosen) => (location.hash = puzzleLink(freshSeed(Math.random), chosen)))}
          >
            Try a puzzle
          </button>
        </div>
      </form>
      {offered && (
        <Dialog
          title="Replace what you typed?"
          leave="Keep it"
          accept={{ label: "Yes, open the file", run: () => take(offered.name, offered.rules) }}
          onClose={() => setOffered(null)}
        >
          <p>The form would show the figures of {quoted(offered.name)} instead.</p>
        </Dialog>
      )}
      {sharing && edition && (
        <Dialog title="Share these rules" onClose={() => setSharing(false)}>
          <Copyable label="A link that starts a new game" lines={[inFull(startLink("new", edition))]} />
          <Copyable label="A link to this form" lines={[inFull(formLink(edition))]} />
          <p class="quiet">To give everyone the same luck, start a game and share its seed from there.</p>
        </Dialog>
      )}
    </Page>
  );
}

export function OwnRulesPage({ link }: { link: Link }): VNode {
  const [first] = useState(() => ([...link.fields].length > 0 ? matchIn(link, CATALOG, "") : null));
  if (isRefusal(first)) return <BadLink {...first} />;
  return <RulesForm first={first?.edition ?? (BY_GAME[0] as Edition)} />;
}
