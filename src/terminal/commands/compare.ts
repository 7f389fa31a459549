import { resolve } from "node:path";
import { figuresOf } from "../../coach/compare.ts";
import { isRefusal, refuse } from "../../engine/refusal.ts";
import { messageOf, quoted } from "../../engine/wording.ts";
import { CSV_HEADER, csvRowsOf, pageOf, reportOf } from "../../history/class-report.ts";
import { entrantsAmong, type HandedIn, type Skipped, tidyName } from "../../history/handed-in.ts";
import { type RatedEntrant, sideBySide } from "../../history/ranking.ts";
import { Progress } from "../../node/io/progress.ts";
import { complain, show, showJson } from "../../node/io/screen.ts";
import { readTable } from "../../node/tables.ts";
import type { Call, Command } from "../arguments/call.ts";
import { FORCE, GAME_FILE, JSON_REPORT } from "../arguments/flags.ts";
import { csvFor } from "../files/csv.ts";
import { handedIn } from "../files/entrants.ts";
import { outputFor } from "../files/output.ts";
import { asArgument } from "../io/shell-words.ts";

const LONGEST_NAME = 24;

/** Cut in the middle, since long names often differ only at the end. */
function shortened(name: string): string {
  const letters = [...name];
  return letters.length > LONGEST_NAME
    ? `${letters.slice(0, 11).join("")}...${letters.slice(-10).join("")}`
    : name;
}

function renamed(call: Call, items: readonly HandedIn[]): HandedIn[] {
  const names = new Map<string, string>();
  for (const pair of call.all("name")) {
    const [, source = "", name = ""] = /^(.+)=(.*\S.*)$/s.exec(pair) ?? [];
    if (!items.some((item) => source && resolve(item.source) === resolve(source)))
      throw call.wrong(
        `--name takes a file or a line that is compared, "=" and a name, not ${quoted(pair)}.`,
      );
    names.set(resolve(source), tidyName(name));
  }
  return items.map((item) => ({ ...item, given: names.get(resolve(item.source)) ?? item.given }));
}

async function run(call: Call): Promise<void> {
  if (call.operands.length === 0) throw call.wrong("Name the saves, folders or links to compare.");
  const csv = await csvFor(call, CSV_HEADER);
  const page = await outputFor(call, "html");
  const { entrants, skipped: left } = entrantsAmong(renamed(call, handedIn(call.operands)));
  const skipped: Skipped[] = left.map(({ source, reason, item }) => ({
    source,
    reason: item
      ? `${reason} If it is another student's, add --name ${asArgument(`${source}=NAME`)}.`
      : reason,
  }));
  const rated: RatedEntrant[] = [];
  const progress = new Progress();
  for (const [done, entrant] of entrants.entries()) {
    const figures = await figuresOf(entrant.match, readTable).catch((error: unknown) =>
      refuse(`The coach could not be loaded: ${messageOf(error)}`),
    );
    if (isRefusal(figures)) skipped.push({ source: entrant.source, reason: figures.refusal });
    else rated.push({ ...entrant, figures });
    progress.update(done + 1, entrants.length);
  }
  progress.clear();
  for (const { source, reason } of skipped) complain(`Skipped ${source}. ${reason}`);
  if (rated.length === 0) throw new Error("There is no finished game to compare.");

  const comparison = sideBySide(rated);
  if (call.has("json"))
    showJson({
      games: comparison.seeds.flatMap(({ rows }) => rows.map(({ game }) => game)),
      players: comparison.classes.flatMap(({ rows }) => rows.map(({ player }) => player)),
      skipped,
    });
  else show(reportOf(comparison, shortened));
  csv?.write(csvRowsOf(comparison));
  page?.write(pageOf(comparison, left.concat(skipped.slice(left.length))));
}

export const COMMAND: Command = {
  flags: [
    {
      name: "name",
      value: "SOURCE=NAME",
      repeats: true,
      summary: "Say whose a file, or a line of links, is.",
    },
    JSON_REPORT,
    { name: "csv", value: "FILE", summary: "Write a row for each game." },
    { name: "html", value: "FILE", summary: "Write the tables as one web page." },
    FORCE,
    GAME_FILE,
  ],
  notes: [
    "Give it finished games: saves, exported histories, links, lists of links, a form's sheet as CSV, or folders of those. A player is called by the name beside the link, the name on the game, or else after the file. Your history is not touched.",
  ],
  run,
};
