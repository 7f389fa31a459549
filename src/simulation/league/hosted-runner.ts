import { fileURLToPath } from "node:url";
import type { RulesFile } from "../../engine/edition.ts";
import { rulesOf } from "../../games/catalog.ts";
import { Program } from "../../node/programs/program.ts";
import type { Batch, Played, Runner } from "../batch.ts";
import { type Failure, fault } from "../failure.ts";
import type { BotSource } from "../players.ts";
import type { Setting } from "../setting.ts";

export interface HostRequest {
  readonly game: string;
  readonly rules: string | RulesFile;
  readonly seed: string;
  readonly source: BotSource;
  readonly from: number;
  readonly to: number;
}

export interface HostReply {
  readonly result: Played | Failure;
  readonly scores: number[];
}

/** Starts the host's own lines, since its bot could write to the same pipe. */
export const REPLY_MARK = "reply ";
const LONGEST_REPLY = 1 << 20;

/**
 * Plays a module in a process of its own. On a thread of ours, a bot could take the whole league down by running out
 * of memory, or block it for ever in a call to the system.
 */
export class HostedRunner implements Runner {
  private readonly setup: Omit<HostRequest, "from" | "to">;
  private readonly host = new Program([
    process.execPath,
    fileURLToPath(new URL("./league-host.js", import.meta.url)),
  ]);
  private onReply: (reply: HostReply | string) => void = () => {};
  private ending: string | null = null;

  constructor({ edition, seed }: Setting, source: BotSource) {
    this.setup = { game: edition.game, rules: rulesOf(edition), seed, source };
    let unfinished = "";
    this.host.errors.resume();
    this.host.output.setEncoding("utf8").on("data", (text: string) => {
      const lines = (unfinished + text).split("\n");
      unfinished = (lines.pop() ?? "").slice(0, LONGEST_REPLY);
      for (const line of lines) this.receive(line);
    });
    this.host.ended.then(({ how }) => {
      this.ending = how;
      this.onReply(how);
    });
  }

  async play({ from, to, scores }: Batch): Promise<Played | Failure> {
    const reply =
      this.ending ??
      (await new Promise<HostReply | string>((resolve) => {
        this.onReply = resolve;
        this.host.input.write(`${JSON.stringify({ ...this.setup, from, to })}\n`);
      }));
    // Nothing shows in which game it happened, so no single game can be counted as failed.
    if (typeof reply === "string")
      return {
        ...fault("start", `brought down its process, which ${reply}.`),
        column: 0,
        game: from,
        moves: null,
      };
    scores.set(reply.scores);
    return reply.result;
  }

  megabytes(): number {
    return this.host.megabytes;
  }

  async close(): Promise<void> {
    this.host.kill();
    await this.host.ended;
  }

  private receive(line: string): void {
    try {
      if (line.startsWith(`${REPLY_MARK}{"result"`)) this.onReply(JSON.parse(line.slice(REPLY_MARK.length)));
    } catch {
      // The bot wrote into the middle of it, and will forfeit for the silence.
    }
  }
}
