// The process in which one JavaScript entry of a league runs. hosted-runner.ts is its other end.
import { createInterface } from "node:readline";
import { orThrow } from "../../engine/refusal.ts";
import { findRules } from "../../games/catalog.ts";
import { sharedNumbers } from "../batch.ts";
import { ThreadRunner } from "../thread-runner.ts";
import { type HostReply, type HostRequest, REPLY_MARK } from "./hosted-runner.ts";

let thread: ThreadRunner | undefined;
for await (const line of createInterface({ input: process.stdin })) {
  const { game, rules, seed, source, from, to }: HostRequest = JSON.parse(line);
  thread ??= new ThreadRunner({ edition: orThrow(findRules(game, rules)), seed }, [{ source, column: 0 }]);
  const scores = sharedNumbers(to - from);
  const result = await thread.play({ from, to, scores, verdicts: sharedNumbers(to - from) });
  const reply: HostReply = { result, scores: [...scores] };
  process.stdout.write(`\n${REPLY_MARK}${JSON.stringify(reply)}\n`);
}
process.exit();
