import { createHash } from "node:crypto";
import { mkdirSync } from "node:fs";
import { basename, join, relative } from "node:path";
import type { Edition } from "../../engine/edition.ts";
import type { Match } from "../../engine/match.ts";
import { drawing, line, type Passage } from "../../engine/passage.ts";
import { writeSave } from "../../engine/save.ts";
import { dataFolder } from "../../node/data-folder.ts";
import { causeOf } from "../../node/errors.ts";
import { show } from "../../node/io/screen.ts";
import type { BotError } from "../../simulation/failure.ts";
import type { BotSource } from "../../simulation/players.ts";
import { gameFlag, gameOperand } from "../arguments/game-file.ts";
import { HINDSIGHT } from "../arguments/usage.ts";
import { writeAtomically } from "../files/disk.ts";
import { asArgument, asFlag } from "../io/shell-words.ts";

/** The command that shows one game of a bot. */
export type Watch = (source: BotSource, seed: string) => string;

/** `rules` is what was typed after --rules, if anything. A bot that was `confined` is so again. */
export function watchCommand(edition: Edition, rules: string | undefined, confined = false): Watch {
  const start = `${HINDSIGHT} play ${gameOperand(edition)}${rules === undefined ? "" : ` ${asFlag("rules", rules)}`}`;
  return ({ kind, target, ownFolder }, seed) =>
    [
      start,
      asFlag(kind === "command" ? "run" : "bot", target),
      asFlag("seed", seed),
      ...(confined && kind !== "built-in" ? ["--confine"] : []),
      ...(confined && ownFolder ? [asFlag("own-folder", relative(".", ownFolder))] : []),
    ].join(" ");
}

/** Indented lines quote code or a log, so they are not wrapped. */
export function detailsOf(details: readonly string[]): Passage {
  return details.map((text) => (text.startsWith(" ") ? drawing([text]) : line(text)));
}

/** Keeps a bot's failed game beside the history, and not in it. Its name is by its content, so that none replaces another. */
function keep(match: Match, { kind, target }: BotSource): Passage {
  const folder = join(dataFolder(), "failed-bots");
  const name =
    kind === "command"
      ? "program"
      : basename(target)
          .replace(/[^\w.-]/g, "_")
          .slice(0, 100);
  const digest = createHash("sha256")
    .update(JSON.stringify([match.rules, match.seed, match.moves]))
    .digest("hex");
  const path = join(folder, `${match.game}-${name}-${digest.slice(0, 8)}.json`);
  try {
    mkdirSync(folder, { recursive: true });
    writeAtomically(path, writeSave(match));
    return [
      drawing([
        `The game so far is saved: ${HINDSIGHT} replay ${asArgument(path)}${gameFlag(match.edition)}`,
      ]),
    ];
  } catch (error) {
    return [line(`The game so far could not be saved: ${causeOf(error)}.`)];
  }
}

/** Tells why a bot stopped a run. With `watch` it also saves the game so far, and says how to see it again. */
export function reportFailure({ message, source, seed, match }: BotError, watch?: Watch): void {
  const [headline = "", ...details] = message.split("\n");
  const ways =
    watch && source && seed !== null
      ? [...(match ? keep(match, source) : []), drawing([`To watch it again: ${watch(source, seed)}`])]
      : [];
  show([line(headline, "warning"), ...detailsOf(details), ...ways], process.stderr);
  process.exitCode = 1;
}
