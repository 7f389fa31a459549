import type { Coach } from "../engine/coach.ts";
import type { TableSource } from "../engine/edition.ts";
import { type Bot, type Edition, editionKey } from "../engine/edition.ts";
import type { Match } from "../engine/match.ts";
import { type Refusal, refuse } from "../engine/refusal.ts";

/** Each holds a table of some megabytes, and a history may have games under many rules files. */
const MOST_KEPT = 12;

const loaded = new Map<string, Promise<Coach>>();

/** Loads a coach's table once. A load that fails is tried again next time. */
export function loadCoach(edition: Edition, tables: TableSource): Promise<Coach> {
  const key = editionKey(edition);
  const known = loaded.get(key);
  if (known) return known;
  const coach = edition.loadCoach(tables);
  coach.catch(() => loaded.delete(key));
  const [oldest] = loaded.keys();
  if (oldest !== undefined && loaded.size >= MOST_KEPT) loaded.delete(oldest);
  loaded.set(key, coach);
  return coach;
}

/** Why a set of rules cannot have a coach, or null. */
export async function objectionTo(edition: Edition): Promise<string | null> {
  return (edition.rulesFile && (await edition.loadSolver?.())?.objection) ?? null;
}

/** The coach for a set of rules, or why they cannot have one. */
export async function coachFor(edition: Edition, tables: TableSource): Promise<Coach | Refusal> {
  const objection = await objectionTo(edition);
  return objection ? refuse(objection) : loadCoach(edition, tables);
}

export async function coachOf({ customised, edition }: Match, tables: TableSource): Promise<Coach | Refusal> {
  if (!customised) return coachFor(edition, tables);
  return refuse(`The coach has not solved this custom world, so it has no advice for it. ${customised}`);
}

export function asBot(edition: Edition, coach: Coach): Bot {
  return (view, prompt) => edition.spell(coach.best(view, prompt).action);
}
