import type { Coach, TableSource } from "../engine/coach.ts";
import type { Bot, Edition } from "../engine/edition.ts";
import type { Match } from "../engine/match.ts";
import { type Refusal, refuse } from "../engine/refusal.ts";

const loaded = new Map<Edition, Coach>();

/** Loads a coach's tables once. A load that fails is tried again next time. */
export async function loadCoach(edition: Edition, tables: TableSource): Promise<Coach> {
  const coach = loaded.get(edition) ?? (await edition.loadCoach(tables));
  loaded.set(edition, coach);
  return coach;
}

export async function coachOf(match: Match, tables: TableSource): Promise<Coach | Refusal> {
  if (match.customised)
    return refuse("The coach has not solved this custom world, so it has no advice for it.");
  return loadCoach(match.edition, tables);
}

export function asBot(edition: Edition, coach: Coach): Bot {
  return (view, prompt) => edition.spell(coach.best(view, prompt).action);
}
