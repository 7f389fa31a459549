import { GAP, line } from "../../engine/passage.ts";
import { fieldsOf } from "../../games/catalog.ts";
import { show } from "../../node/io/screen.ts";
import { fieldGuide, rulesText, wholeRules } from "../../rules/print.ts";
import type { Call, Command } from "../arguments/call.ts";
import { editionFor } from "../arguments/edition-for.ts";
import { FORCE } from "../arguments/flags.ts";
import { HINDSIGHT } from "../arguments/usage.ts";
import { writeOutput } from "../files/output.ts";
import { asPath } from "../io/shell-words.ts";

async function run(call: Call): Promise<void> {
  const edition = await editionFor(call);
  call.forbidTogether("fields", "save", "the guide is not a rules file");
  const fields = fieldsOf(edition);
  if (fields.length === 0)
    throw call.wrong(`${edition.title} takes no rules file: its rules are in its own code.`);
  if (call.has("fields")) return show([fieldGuide(fields)]);
  // Every character past ASCII is escaped, which no shell's ">" can garble and no terminal obeys.
  const text = rulesText(wholeRules(edition, fields)).replace(
    /[\u007f-\uffff]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
  const path = call.text("save");
  if (path === undefined) process.stdout.write(text);
  else if (!(await writeOutput(call, path, text))) return;
  if (!process.stderr.isTTY) return;
  const { game } = edition;
  const next =
    path === undefined && process.stdout.isTTY
      ? [GAP, line('To edit these rules, add "--save my-rules.json" to the command.', "quiet")]
      : [];
  show(
    [
      ...next,
      line(`What each field means: ${HINDSIGHT} rules ${game} --fields`, "quiet"),
      line(
        `To play by a file: ${HINDSIGHT} play ${game} --rules ${asPath(path ?? "my-rules.json")}`,
        "quiet",
      ),
    ],
    process.stderr,
  );
}

export const COMMAND: Command = {
  flags: [
    {
      name: "rules",
      value: "NAME|FILE",
      summary: "Start from other rules than the standard ones. A file is checked.",
    },
    { name: "fields", summary: "Say what each field means, and its limits." },
    { name: "save", value: "FILE", summary: "Write the rules to a file." },
    FORCE,
  ],
  notes: [
    "Save the rules, edit the file, and give it to --rules. A field that you delete keeps its usual value.",
  ],
  run,
};
