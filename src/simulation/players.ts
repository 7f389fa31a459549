import { existsSync, statSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { asBot, loadCoach } from "../coach/coaches.ts";
import type { Bot, Edition } from "../engine/edition.ts";
import { isRefusal, type Refusal, refuse } from "../engine/refusal.ts";
import { listed, messageOf } from "../engine/wording.ts";
import { lookUp } from "../engine/words.ts";
import { readTable } from "../node/tables.ts";
import type { Player } from "./batch.ts";

/** A bot in a form that can be sent to a worker. Without a `url` it is built in. */
export interface BotSource {
  readonly name: string;
  readonly url?: string;
}

export function botNames(edition: Edition): string[] {
  return [...Object.keys(edition.bots), "coach"];
}

/** Tells a built-in bot from a file. A built-in's full name wins; a file called the same is "./steward". */
export function findBot(edition: Edition, typed: string): BotSource | Refusal {
  const names = botNames(edition);
  if (names.includes(typed)) return { name: typed };
  if (existsSync(typed) && statSync(typed).isFile()) return { name: typed, url: pathToFileURL(typed).href };
  if (/[./\\]/.test(typed)) return refuse(`There is no bot file ${typed}.`);
  const advice = `Choose ${listed(names, "or")}, or name a JavaScript file.`;
  const found = lookUp(
    typed,
    names.map((name) => ({ name })),
    `a bot for ${edition.title}`,
    advice,
  );
  return isRefusal(found) ? found : { name: found.name };
}

export async function loadPlayer(edition: Edition, { name, url }: BotSource): Promise<Player> {
  if (url === undefined)
    return { name, bot: edition.bots[name] ?? asBot(edition, await loadCoach(edition, readTable)) };
  const module: { default?: unknown } = await import(url).catch((error: unknown) => {
    throw new Error(`The bot ${name} cannot be loaded: ${messageOf(error)}`);
  });
  if (typeof module.default === "function") return { name, bot: module.default as Bot };
  throw new Error(
    `The bot ${name} needs a default export that is a function: export default (view, prompt, random) => move`,
  );
}
