#!/usr/bin/env node
import { version } from "../../package.json" with { type: "json" };
import { candidates, lookUp } from "../engine/words.ts";
import { GAMES } from "../games/index.ts";
import { Call } from "./call.ts";
import { play } from "./commands/play.ts";
import { causeOf, codeOf, INTERRUPTED, orWrongCall, WrongCall } from "./failure.ts";
import { onTerminal, releaseInput } from "./io/input.ts";
import { complain, show } from "./io/screen.ts";
import { type CommandName, generalHelp, HINDSIGHT, helpFor, USAGES } from "./usage.ts";

/** All but `play` load their code when they are called, to keep a game's start quick. */
const COMMANDS: Readonly<Record<CommandName, (call: Call) => Promise<void>>> = {
  play,
  resume: async (call) => (await import("./commands/resume.ts")).resume(call),
  replay: async (call) => (await import("./commands/replay.ts")).replay(call),
  review: async (call) => (await import("./commands/review.ts")).review(call),
  stats: async (call) => (await import("./commands/stats.ts")).stats(call),
  simulate: async (call) => (await import("./commands/simulate.ts")).simulate(call),
  web: async (call) => (await import("./commands/web.ts")).web(call),
};

function usageOf(name: string): (typeof USAGES)[number] {
  const [game] = candidates(
    name,
    GAMES.map((edition) => ({ name: edition.game })),
  );
  const advice = game ? `To play, type "${HINDSIGHT} play ${game.name}".` : `See "${HINDSIGHT} --help".`;
  return orWrongCall(lookUp(name, USAGES, "a command", advice));
}

async function main([name, ...words]: readonly string[]): Promise<void> {
  if (name === undefined)
    return onTerminal() ? (await import("./commands/menu.ts")).menu() : show(generalHelp());
  if (/^(--version|-v)$/i.test(name)) return void process.stdout.write(`${version}\n`);
  if (/^(--help|-h|help)$/i.test(name)) return show(words[0] ? helpFor(usageOf(words[0])) : generalHelp());
  const usage = usageOf(name);
  const wantsHelp = words.some((word, index) => /^(--help|-h)$/i.test(word) && words[index - 1] !== "--seed");
  return wantsHelp ? show(helpFor(usage)) : COMMANDS[usage.name](new Call(usage, words));
}

process.on("SIGINT", () => process.exit(INTERRUPTED));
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
