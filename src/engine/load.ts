import * as v from "valibot";
import type { Catalog, Edition } from "./edition.ts";
import { decode, parseJson } from "./encoding.ts";
import type { Match } from "./match.ts";
import { isRefusal, type Refusal, refuse } from "./refusal.ts";
import { replay } from "./replay.ts";
import { LARGEST_SAVE, LONGEST_PLAYER_NAME, NEWEST_SAVE_FORMAT, type Save, stateOf } from "./save.ts";
import { quoted } from "./wording.ts";
import { tidy } from "./words.ts";

const SAVE: v.GenericSchema<unknown, Save> = v.object({
  format: v.picklist([1, NEWEST_SAVE_FORMAT]),
  game: v.string(),
  rules: v.string(),
  rulesVersion: v.pipe(v.number(), v.integer(), v.minValue(1)),
  rulesFile: v.optional(v.unknown()),
  seed: v.string(),
  moves: v.array(v.string()),
  state: v.optional(v.record(v.string(), v.union([v.string(), v.number()]))),
  outcome: v.optional(v.nullable(v.object({ verdict: v.string(), score: v.number() }))),
  daily: v.optional(v.pipe(v.string(), v.isoDate())),
  practice: v.optional(v.boolean()),
  assisted: v.optional(v.boolean()),
  unaided: v.optional(v.boolean()),
  player: v.optional(v.string()),
  savedAt: v.optional(v.pipe(v.string(), v.isoTimestamp())),
});

const SAVE_TOO_LARGE: Refusal = refuse("It is over 1 MB, which is too large for a save.");
const NOT_A_SAVE: Refusal = refuse("It is not a Hindsight save.");
const WHOLE_HISTORY: Refusal = refuse("It is a whole history, not one game. Import it instead.");
const UPDATE = "Update Hindsight to open it.";

/** Opens the text or bytes of a save file. A refusal says what is wrong with "it". */
export function readSave(file: string | Uint8Array, catalog: Catalog): Match | Refusal {
  if (file.length > LARGEST_SAVE) return SAVE_TOO_LARGE;
  const text = (typeof file === "string" ? file : decode(file)).trim();
  if (text === "") return refuse("It is empty, so it was cut short or is not a save.");
  let data: unknown;
  try {
    data = parseJson(text);
  } catch {
    return whyUnreadable(text);
  }
  return fromSave(data, catalog);
}

function whyUnreadable(text: string): Refusal {
  const looksLikeSave =
    /"(format|rulesVersion|moves|seed)"/.test(text) || '{"format"'.startsWith(text.replace(/\s/g, ""));
  if (!text.startsWith("{") || !looksLikeSave) return NOT_A_SAVE;
  const outside = text.replace(/"(?:[^"\\]|\\.)*"?/g, "");
  const unclosed = outside.split("{").length > outside.split("}").length;
  return refuse(
    unclosed
      ? "It is cut short: the end of the save is missing."
      : "It is damaged: it is no longer valid JSON.",
  );
}

/** Opens parsed JSON by replaying it, and checks the result against what the save recorded. */
export function fromSave(data: unknown, catalog: Catalog): Match | Refusal {
  if (typeof data !== "object" || data === null) return NOT_A_SAVE;
  if (!("format" in data)) return "history" in data && "games" in data ? WHOLE_HISTORY : NOT_A_SAVE;
  if (typeof data.format === "number" && data.format > NEWEST_SAVE_FORMAT) {
    return refuse(
      `It has the newer save format ${data.format}, and this version reads up to format ${NEWEST_SAVE_FORMAT}. ${UPDATE}`,
    );
  }
  if (!("game" in data) && !("moves" in data)) return NOT_A_SAVE;
  const parsed = v.safeParse(SAVE, data, { abortEarly: true });
  if (!parsed.success) {
    return refuse(
      `It is damaged: the field ${quoted(v.getDotPath(parsed.issues[0]) ?? "")} is missing or wrong.`,
    );
  }
  const save = parsed.output;
  const edition = save.format === 1 ? presetOf(save, catalog) : ownRulesOf(save, catalog);
  if (isRefusal(edition)) return edition;
  const match = replay(edition, save.seed, save.moves);
  if (isRefusal(match)) return refuse(`It describes an impossible game. ${match.refusal}`);
  const field = disagreement(save, match);
  if (field !== undefined) {
    return refuse(
      `It describes an impossible game: its seed and moves do not lead to the ${quoted(field)} that it records.`,
    );
  }
  match.marks = {
    daily: save.daily ?? null,
    practice: save.practice ?? false,
    assisted: save.assisted ?? false,
    savedAt: save.savedAt ?? null,
    unaided: save.unaided || undefined,
    player: save.player?.trim().slice(0, LONGEST_PLAYER_NAME) || undefined,
  };
  return match;
}

function presetOf({ game, rules, rulesVersion }: Save, { editions }: Catalog): Edition | Refusal {
  const versions = editions.filter((known) => known.game === tidy(game) && known.rules === tidy(rules));
  if (versions.length === 0) {
    return refuse(
      `It is for an unknown game or rules (${quoted(game)}, ${quoted(rules)}), perhaps from a newer version.`,
    );
  }
  const newest = Math.max(...versions.map((known) => known.rulesVersion));
  return (
    versions.find((known) => known.rulesVersion === rulesVersion) ??
    refuse(`It has the newer rules version ${rulesVersion}, and this version plays ${newest}. ${UPDATE}`)
  );
}

function ownRulesOf({ game, rulesFile, rulesVersion }: Save, { readRules }: Catalog): Edition | Refusal {
  if (!readRules) return refuse("It has rules of its own, and their reader is not loaded. Reload the page.");
  const edition = readRules(rulesFile, rulesVersion);
  if (isRefusal(edition)) return refuse(`Its rules cannot be used. ${edition.refusal}`);
  return edition.game === tidy(game) ? edition : refuse("It is damaged: its rules are for another game.");
}

/** The first recorded field that the replayed game contradicts. */
function disagreement({ state = {}, outcome }: Save, match: Match): string | undefined {
  const actual = match.outcome;
  if (outcome !== undefined && (outcome?.verdict !== actual?.verdict || outcome?.score !== actual?.score)) {
    return "outcome";
  }
  const replayed = stateOf(match.view);
  return Object.keys(state).find((name) => state[name] !== replayed[name]);
}
