#!/usr/bin/env node
import { version } from "../../package.json" with { type: "json" };
import { candidates, lookUp } from "../engine/typed-input.ts";
import { GAMES } from "../games/index.ts";
import { causeOf, codeOf, INTERRUPTED } from "../node/errors.ts";
import { onTerminal, releaseInput } from "../node/io/input.ts";
import { Progress } from "../node/io/progress.ts";
import { complain, show } from "../node/io/screen.ts";
import { Call, type Command } from "./arguments/call.ts";
import { gameFileFor } from "./arguments/game-file.ts";
import { HINDSIGHT, type Usage } from "./arguments/usage.ts";
import { orWrongCall, WrongCall } from "./arguments/wrong-call.ts";
import { COMMANDS } from "./commands/index.ts";

async function commandNamed(name: string): Promise<Usage & Command> {
  const [game] = candidates(
    name,
    GAMES.map((edition) => ({ name: edition.game })),
  );
  const advice = game ? `To play, type "${HINDSIGHT} play ${game.name}".` : `See "${HINDSIGHT} --help".`;
  const listed = orWrongCall(lookUp(name, COMMANDS, "a command", advice));
  return { ...listed, ...(await listed.load()).COMMAND };
}

async function showHelp(name: string | undefined): Promise<void> {
  const { generalHelp, helpFor } = await import("./arguments/help.ts");
  show(name ? helpFor(await commandNamed(name)) : generalHelp(COMMANDS));
}

async function main([name, ...words]: readonly string[]): Promise<void> {
  if (name === undefined) return onTerminal() ? (await import("./menu/menu.ts")).menu() : showHelp(undefined);
  if (/^(--version|-v)$/.test(name)) return void process.stdout.write(`${version}\n`);
  if (/^(--help|-h|help)$/.test(name)) return showHelp(words[0]);
  if (words.some((word, index) => /^(--help|-h)$/.test(word) && words[index - 1] !== "--seed"))
    return showHelp(name);
  const command = await commandNamed(name);
  const call = new Call(command, words);
  for (const path of call.all("game")) await gameFileFor(path);
  return command.run(call);
}

Progress.enabled = true;
process.on("SIGINT", () => process.exit(INTERRUPTED));
// A write past the size limit is an error to report. With no listener, the clean-up would take it for the end.
process.on("SIGXFSZ", () => {});
process.stderr.on("error", () => {});
process.stdout.on("error", (error) => {
  // A reader such as `head` has seen enough.
  if (codeOf(error) === "EPIPE" || codeOf(error) === "EOF") process.exit(0);
  complain(`Cannot write the output: ${causeOf(error)}.`);
  process.exit(1);
});

main(process.argv.slice(2))
  .catch((error: unknown) => {
    complain(causeOf(error));
    process.exitCode = error instanceof WrongCall ? 2 : 1;
  })
  .finally(releaseInput);
