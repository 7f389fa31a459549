import { type Refusal, refuse } from "../../engine/refusal.ts";
import { type Player, PlayStopped } from "../play/player.ts";
import { getToKnow, survey } from "../play/survey.ts";
import { type CheckId, type PlayedId, unchecked, type Verdict } from "../verdict.ts";
import { checkQuestions, checkZero } from "./answers.ts";
import type { Books } from "./books.ts";
import { checkRats, checkYield } from "./crops.ts";
import { checkOrder } from "./events.ts";
import { Evidence } from "./evidence.ts";
import { GrainLedger } from "./grain.ts";
import { checkLimits } from "./limits.ts";
import { PeopleLedger } from "./people.ts";
import { checkArrivals, checkNewcomers, checkPlague, checkStarvation } from "./population.ts";
import { checkOpening, checkReport } from "./report.ts";
import { checkSeed, checkTrading } from "./store.ts";
import { checkRevolt, checkTerm } from "./term.ts";

const afterUprising =
  (check: (books: Books) => Verdict) =>
  (books: Books): Verdict =>
    books.evidence.isAlwaysDeposed
      ? unchecked("Every year ends in an uprising before this. Mend that first.")
      : check(books);

/** From causes to their effects, so that each can leave out what an earlier one has named. */
const CHECKS: Readonly<Record<PlayedId, (books: Books, notes: string[]) => Verdict | Promise<Verdict>>> = {
  opening: checkOpening,
  term: checkTerm,
  questions: checkQuestions,
  zero: checkZero,
  order: checkOrder,
  trading: checkTrading,
  seed: checkSeed,
  yield: afterUprising(checkYield),
  rats: afterUprising(checkRats),
  plague: checkPlague,
  starvation: checkStarvation,
  newcomers: afterUprising(checkNewcomers),
  arrivals: afterUprising(checkArrivals),
  revolt: checkRevolt,
  report: checkReport,
  limits: checkLimits,
};

function reasonIn(error: unknown): string {
  if (error instanceof PlayStopped) return error.message;
  throw error;
}

/** Plays a solution through its console, and judges the years. A refusal says why it cannot be run at all. */
export async function checkByPlaying(
  player: Player,
  notes: string[],
  onCheck: () => void,
): Promise<Map<CheckId, Verdict> | Refusal> {
  let stopped = await getToKnow(player).then(() => undefined, reasonIn);
  const [first] = player.games;
  if (first && first.typed.length === 0 && first.turn.state !== "asking") {
    const { trouble } = first.turn;
    if (!trouble) return refuse("The program ends without asking anything.");
    return refuse(
      `Before its first question, the program ${trouble.what}${trouble.where ? ` (${trouble.where})` : ""}.`,
    );
  }
  const isLost =
    player.years.every(({ end }) => end === "lost") &&
    !player.years.some(({ refused }) => refused.length > 0);
  if (isLost)
    stopped ??= `It is not clear what ${first?.lastLine} asks for. Ask four questions in turn, and take a number for each.`;
  stopped ??= await survey(player).then(() => undefined, reasonIn);
  const evidence = new Evidence(player);
  const grain = new GrainLedger(evidence);
  const books = { evidence, grain, people: new PeopleLedger(evidence, grain) };
  for (const [id, check] of Object.entries(CHECKS) as [PlayedId, (typeof CHECKS)[PlayedId]][]) {
    const verdict =
      isLost && !(id === "opening" && first?.questions.length)
        ? unchecked("")
        : await (async () => check(books, notes))().catch((error) => unchecked(reasonIn(error)));
    evidence.verdicts.set(id, verdict.result === "unchecked" && stopped ? unchecked(stopped) : verdict);
    onCheck();
  }
  return evidence.verdicts;
}
