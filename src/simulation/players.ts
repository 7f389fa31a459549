import { existsSync, statSync } from "node:fs";
import { extname } from "node:path";
import { cardBot, cardOf } from "../coach/cards.ts";
import { asBot, loadCoach } from "../coach/coaches.ts";
import type { Bot, Edition, TableSource } from "../engine/edition.ts";
import { isRefusal, orThrow, type Refusal, refuse } from "../engine/refusal.ts";
import { lookUp } from "../engine/typed-input.ts";
import { listed } from "../engine/wording.ts";

/** Where a bot comes from, in a form that can be sent to a worker. */
export interface BotSource {
  /** What reports call it. */
  readonly name: string;
  readonly kind: "built-in" | "module" | "python" | "java" | "command";
  /** A built-in's name, a file's path, or a command line. */
  readonly target: string;
  /** In a league, the folder that is this entry's alone, if there is one. */
  readonly ownFolder?: string | undefined;
}

/** A bot that a library's caller hands over as a function. */
export interface FunctionBot {
  readonly name: string;
  readonly bot: Bot;
}

const COACH = "coach";
const CARD = "card";

/** The kind of bot that a file's name promises, if any. */
export function kindOfFile(path: string): BotSource["kind"] | undefined {
  const ending = extname(path).toLowerCase();
  if (/^\.[cm]?[jt]s$/.test(ending)) return "module";
  return ending === ".py" ? "python" : ending === ".java" ? "java" : undefined;
}

export function isCoach(bot: BotSource | FunctionBot): boolean {
  return "kind" in bot && bot.kind === "built-in" && bot.target === COACH;
}

export function botNames(edition: Edition): string[] {
  return [...Object.keys(edition.bots), ...(edition.loadCard ? [CARD] : []), COACH];
}

export function commandBot(line: string): BotSource | Refusal {
  return line.trim() === ""
    ? refuse("--run needs a command.")
    : { name: line, kind: "command", target: line };
}

/** Tells a built-in bot from a file. A built-in's full name wins; a file called the same is "./steward". */
export function findBot(edition: Edition, typed: string): BotSource | Refusal {
  const names = botNames(edition);
  const builtIn = (name: string): BotSource => ({ name, kind: "built-in", target: name });
  if (names.includes(typed)) return builtIn(typed);
  if (existsSync(typed) && statSync(typed).isFile())
    return { name: typed, kind: kindOfFile(typed) ?? "module", target: typed };
  if (/[./\\]/.test(typed)) {
    if (existsSync(typed)) return refuse(`${typed} is not a file. For a folder of bots, there is "league".`);
    return refuse(`There is no bot file ${typed}.${/\s/.test(typed) ? " For a command, use --run." : ""}`);
  }
  const found = lookUp(
    typed,
    names.map((name) => ({ name })),
    `a bot for ${edition.title}`,
    `Choose ${listed(names, "or")}, or name a bot's file.`,
  );
  return isRefusal(found) ? found : builtIn(found.name);
}

export async function builtInBot(edition: Edition, name: string, tables: TableSource): Promise<Bot> {
  if (name === CARD) return cardBot(edition, orThrow(await cardOf(edition)).rules);
  return edition.bots[name] ?? asBot(edition, await loadCoach(edition, tables));
}
