// Moodle's grading worksheet, filled in. Moodle gives a mark to whoever has the row's participant number. A download
// has that number for individual work and the group's number for group work, and looks the same either way. Only the
// worksheet can tell, so a mark goes to a row only if the name agrees.
import Papa from "papaparse";
import { decode, encodingFault } from "../engine/encoding.ts";
import { type Refusal, refuse } from "../engine/refusal.ts";
import type { Student } from "./intake/platforms.ts";

export interface Participant {
  /** Such as "Participant 21". */
  readonly identifier: string;
  /** Empty where marking is anonymous. */
  readonly name: string;
  /** Empty for individual work. */
  readonly group: string;
  /** What the assignment is out of. Moodle takes a mark as it stands, so ours is scaled to this. */
  readonly maximum: number | undefined;
}

/** Moodle drops punctuation from a name that it puts in a file's. */
const lettersOf = (name: string): string =>
  name
    .normalize("NFC")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");

/** A refusal says what is wrong with "it". */
export function readWorksheet(bytes: Uint8Array): Participant[] | Refusal {
  const fault = encodingFault(bytes);
  if (fault) return fault;
  const rows = Papa.parse<string[]>(decode(bytes), { skipEmptyLines: "greedy" }).data;
  const top = rows.findIndex((row) => row.map(lettersOf).includes("identifier"));
  const header = rows[top]?.map(lettersOf);
  if (!header)
    return refuse('It has no column "Identifier". Download the grading worksheet from Moodle, in English.');
  return rows.slice(top + 1).map((row) => {
    const cell = (column: string): string => row[header.indexOf(column)]?.trim() ?? "";
    const maximum = Number(cell("maximumgrade").replace(",", ".")) || undefined;
    return { identifier: cell("identifier"), name: cell("fullname"), group: cell("group"), maximum };
  });
}

function handedIn({ name, id, platform }: Student, participant: Participant): boolean {
  if (platform !== "moodle") return false;
  const [letters, group] = [lettersOf(name), lettersOf(participant.group)];
  if (group && letters === group) return true;
  // Older versions give each member a copy of the group's work, under both names.
  const own = group + lettersOf(participant.name || "Participant");
  return participant.identifier === `Participant ${id}` && letters === own;
}

/** Each participant beside their work. One whom two submissions fit is left out, as is one whom none does. */
export function whoseWork<Work extends Student>(
  participants: readonly Participant[],
  works: readonly Work[],
): [Participant, Work][] {
  return participants.flatMap((participant) => {
    const [work, another] = works.filter((one) => handedIn(one, participant));
    return work && !another ? [[participant, work]] : [];
  });
}
