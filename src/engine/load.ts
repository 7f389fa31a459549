import type { Catalog, Edition } from "./edition.ts";
import { decode, encodingFault } from "./encoding.ts";
import type { Match } from "./match.ts";
import { isRefusal, type Refusal, refuse } from "./refusal.ts";
import { replay } from "./replay.ts";
import { LARGEST_SAVE, LONGEST_PLAYER_NAME, NEWEST_SAVE_FORMAT, type Save, stateOf } from "./save.ts";
import { tidy } from "./typed-input.ts";
import { quoted } from "./wording.ts";

type Test = (value: unknown) => boolean;

const isText = (value: unknown): value is string => typeof value === "string";
const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null;
const optional =
  (test: Test): Test =>
  (value) =>
    value === undefined || test(value);
const matches =
  (shape: RegExp): Test =>
  (value) =>
    isText(value) && shape.test(value);
const isMark = optional((value) => typeof value === "boolean");

/** Checked by hand, since a schema library would take a thirtieth of the browser's first load. */
const FIELDS: Readonly<Record<keyof Save, Test>> = {
  format: (value) => value === 1 || value === 2 || value === 3,
  game: isText,
  rules: isText,
  rulesVersion: (value) => Number.isInteger(value) && Number(value) >= 1,
  rulesFile: optional(isObject),
  gameFile: optional(
    (value) =>
      isObject(value) &&
      (value.name === null || isText(value.name)) &&
      matches(/^[\da-f]{64}$/)(value.digest),
  ),
  seed: isText,
  moves: Array.isArray,
  state: optional(
    (value) =>
      isObject(value) && Object.values(value).every((part) => isText(part) || typeof part === "number"),
  ),
  outcome: optional(
    (value) =>
      value === null || (isObject(value) && isText(value.verdict) && typeof value.score === "number"),
  ),
  daily: optional(matches(/^\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])$/)),
  practice: isMark,
  assisted: isMark,
  unaided: isMark,
  player: optional(isText),
  savedAt: optional(matches(/^\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d(\.\d+)?(Z| ?[+-]\d\d(:?\d\d)?)$/)),
};

const SAVE_TOO_LARGE: Refusal = refuse("It is over 1 MB, which is too large for a save.");
const NOT_A_SAVE: Refusal = refuse("It is not a Hindsight save.");
const WHOLE_HISTORY: Refusal = refuse("It is a whole history, not one game. Import it instead.");
const NOT_LOADED = refuse("It has rules of its own, and their reader is not loaded. Reload the page.");
const damaged = (field: string): Refusal =>
  refuse(`It is damaged: the field "${field}" is missing or wrong.`);
const UPDATE = "Update Hindsight to open it.";

/** Opens the text or bytes of a save file. A refusal says what is wrong with "it". */
export function readSave(file: string | Uint8Array, catalog: Catalog): Match | Refusal {
  if (file.length > LARGEST_SAVE) return SAVE_TOO_LARGE;
  const text = (typeof file === "string" ? file : decode(file)).trim();
  if (text === "") return refuse("It is empty, so it was cut short or is not a save.");
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    return whyUnreadable(text);
  }
  return (typeof file !== "string" && encodingFault(file)) || fromSave(data, catalog);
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

function wrongField(data: Record<string, unknown>): string | undefined {
  const [name] = Object.entries(FIELDS).find(([name, test]) => !test(data[name])) ?? [];
  if (name !== undefined) return name;
  const index = (data.moves as unknown[]).findIndex((move) => !isText(move));
  return index < 0 ? undefined : `moves.${index}`;
}

/** Opens parsed JSON by replaying it, and checks the result against what the save recorded. */
export function fromSave(data: unknown, catalog: Catalog): Match | Refusal {
  if (!isObject(data)) return NOT_A_SAVE;
  if (!("format" in data)) return "history" in data && "games" in data ? WHOLE_HISTORY : NOT_A_SAVE;
  if (typeof data.format === "number" && data.format > NEWEST_SAVE_FORMAT) {
    return refuse(
      `It has the newer save format ${data.format}, and this version reads up to format ${NEWEST_SAVE_FORMAT}. ${UPDATE}`,
    );
  }
  if (!("game" in data) && !("moves" in data)) return NOT_A_SAVE;
  const wrong = wrongField(data);
  if (wrong !== undefined) return damaged(wrong);
  const save = data as unknown as Save;
  const edition = (save.format === 1 ? presetOf : save.format === 2 ? ownRulesOf : ownGameOf)(save, catalog);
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
  if (!readRules) return NOT_LOADED;
  const edition = readRules(rulesFile, rulesVersion);
  if (isRefusal(edition)) return refuse(`Its rules cannot be used. ${edition.refusal}`);
  return edition.game === tidy(game) ? edition : refuse("It is damaged: its rules are for another game.");
}

function ownGameOf({ game, gameFile }: Save, { findGameFile }: Catalog): Edition | Refusal {
  if (!gameFile) return damaged("gameFile");
  return findGameFile?.(game, gameFile) ?? NOT_LOADED;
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
