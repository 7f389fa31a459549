// The program that stands in for a module which must run apart. `MODULE_PROTOCOL` is its other end.
import { readSync, writeSync } from "node:fs";
import { Readable } from "node:stream";
import { StringDecoder } from "node:string_decoder";
import type { Bot, GameSetup } from "../../engine/edition.ts";
import { Random } from "../../engine/random.ts";
import { LONGEST_LINE } from "../../engine/typed-input.ts";
import { isFault, refusedMove } from "../failure.ts";
import { sendOutputToLog, writeLog } from "../log.ts";
import type { ModuleAnswer, ModuleQuestion } from "../programs/protocol.ts";
import { faultFrom, importBot } from "./import.ts";

/** Reads without the event loop, which would double the time of each exchange. */
function* inputLines(): Generator<string> {
  const bytes = Buffer.alloc(1 << 16);
  const decoder = new StringDecoder();
  let unfinished = "";
  for (let count = readSync(0, bytes); count > 0; count = readSync(0, bytes)) {
    const lines = (unfinished + decoder.write(bytes.subarray(0, count))).split("\n");
    unfinished = lines.pop() ?? "";
    yield* lines;
  }
}

function reply(answer: ModuleAnswer): void {
  writeSync(1, `${JSON.stringify(answer)}\n`);
}

let setup: GameSetup | undefined;
let luck: Random | undefined;
let luckSeed = 0;

function random(): number {
  luck ??= new Random(luckSeed);
  return luck.fraction();
}

function answerOf(bot: Bot, { view, prompt, newLuck }: ModuleQuestion): ModuleAnswer {
  if (newLuck !== undefined) [luck, luckSeed] = [undefined, newLuck];
  try {
    const move: unknown = bot(view, prompt, random, setup);
    if (typeof move === "string") return move.slice(0, LONGEST_LINE + 1);
    if (typeof move === "number") return Number.isFinite(move) ? move : String(move);
    return refusedMove(move, "A move must be text or a number.");
  } catch (error) {
    return faultFrom(error, "move", "threw");
  }
}

// The real input holds the questions, and opening it as a stream would make it stop waiting for them.
Object.defineProperty(process, "stdin", { value: Readable.from([]) });
sendOutputToLog(writeLog);
const bot = await importBot(process.argv[2] ?? "", process.argv[3] === "shared");
for (const line of inputLines()) {
  if (isFault(bot)) reply(bot);
  else if (setup) reply(answerOf(bot, JSON.parse(line)));
  else {
    setup = JSON.parse(line);
    reply("ready");
  }
}
process.exit();
