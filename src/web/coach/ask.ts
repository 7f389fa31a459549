import type { Match } from "../../engine/match.ts";
import { isRefusal, type Refusal, refuse } from "../../engine/refusal.ts";
import { toSave } from "../../engine/save.ts";
import type { Answers, Request } from "./worker.ts";

let worker: Worker | null = null;

/** Puts a question to the coach, which is started at the first one and again after a failure. */
export function askCoach<Wanted extends keyof Answers>(
  wanted: Wanted,
  match: Match,
): Promise<Answers[Wanted] | Refusal> {
  worker ??= new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  const coach = worker;
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    function finish(answer: Answers[Wanted] | Refusal): void {
      coach.removeEventListener("error", fail);
      port1.close();
      // A worker never tries again to fetch a script that once failed, so the next question gets a new one.
      if (isRefusal(answer)) worker = null;
      resolve(answer);
    }
    function fail(): void {
      finish(
        refuse("The coach could not be loaded. Check the connection and try again, or reload the page."),
      );
    }
    port1.onmessage = ({ data }) => finish(data);
    coach.addEventListener("error", fail);
    const request: Request = { wanted, save: toSave(match), app: document.baseURI };
    coach.postMessage(request, [port2]);
  });
}
