import { type Refusal, refuse } from "../../engine/refusal.ts";
import { broken, PLAYED, type PlayedId, unchecked, type Verdict } from "../verdict.ts";
import type { GameConsole } from "./consoles.ts";
import { checkArrivals, checkRevolt } from "./famine.ts";
import type { Game } from "./game.ts";
import { checkLimits } from "./limits.ts";
import { checkOpening } from "./opening.ts";
import { type Known, Player, PlayStopped, quietYear } from "./player.ts";
import { checkSeed } from "./seed.ts";
import { checkTerm } from "./term.ts";
import { checkTrading } from "./trading.ts";

type Verdicts = Map<PlayedId, Verdict>;

/** In an order that lets each leave out what an earlier one has already found. */
const CHECKS: readonly [PlayedId, (player: Player, earlier: Verdicts) => Promise<Verdict>][] = [
  ["opening", checkOpening],
  ["seed", checkSeed],
  ["trading", (player, earlier) => checkTrading(player, earlier.get("seed")?.result === "holds")],
  ["revolt", checkRevolt],
  ["arrivals", checkArrivals],
  ["term", checkTerm],
  ["limits", checkLimits],
];

/** Why no year can be played, if none can; and the checks that are worth running even so. */
async function obstacle(
  player: Player,
  game: Game,
): Promise<{ reason: string; still: PlayedId[] } | undefined> {
  const { outcome, shownBy } = await player.ordinaryYear(game, quietYear(player.city.people));
  if (outcome === "taken" && (game.question.kind === "buy" || game.question.kind === "menu"))
    return undefined;
  if (outcome === "failed" || outcome === "ended")
    return { reason: "The game does not get through its first year. See term.", still: ["opening", "term"] };
  let what = `It is not clear what ${game.lastLine} asks for`;
  if (outcome === "refused") what = `${shownBy} was refused with ${game.lastLine}`;
  else if ("wording" in game.question) what = `${game.lastLine} comes out of turn`;
  return {
    reason: `${what}. Ask four questions in turn, with the words buy, sell, feed and plant, and take a number for each.`,
    still: ["opening"],
  };
}

/**
 * A wrong first report may give the city that the game really holds, or only misprint the right one. Sums and
 * limits that start from a misprint accuse sound code, so a finding must show from both starts.
 */
async function fromEitherStart(player: Player, check: () => Promise<Verdict>): Promise<Verdict> {
  const asShown = await check();
  if (asShown.result !== "broken" || !player.known.broken.has("opening")) return asShown;
  const { findings } = await player.fromRightStart(check);
  const sure = asShown.findings.filter(({ rule, where }) =>
    findings.some((other) => other.rule === rule && other.where === where),
  );
  if (sure.length > 0) return broken(...sure);
  return unchecked("The game may not hold what its first report shows. Fix opening first.");
}

/** Plays a solution through its console. A refusal says why it cannot be run at all. */
export async function checkByPlaying(
  console: GameConsole,
  known: Known,
  onCheck: () => void,
): Promise<Verdicts | Refusal> {
  const player = new Player(console, known);
  const first = await player.newGame();
  const { state, trouble } = first.turn;
  if (state === "ended") return refuse("The program ends without asking anything.");
  if (trouble) {
    return refuse(
      `Before its first question, the program ${trouble.what}${trouble.where ? ` (${trouble.where})` : ""}.`,
    );
  }
  let stopped = await obstacle(player, first);
  // Luck can stop one game, as when a plague brings on a crash.
  if (stopped?.still.includes("term")) stopped = await obstacle(player, await player.newGame());
  const verdicts: Verdicts = new Map(PLAYED.map((id) => [id, unchecked(stopped?.reason ?? "")]));
  for (const [id, check] of CHECKS) {
    if (!stopped || stopped.still.includes(id)) {
      const verdict = await fromEitherStart(player, () => check(player, verdicts)).catch((error: unknown) => {
        if (error instanceof PlayStopped) return unchecked(error.message);
        throw error;
      });
      verdicts.set(id, verdict);
      if (verdict.result === "broken") known.broken.add(id);
    }
    onCheck();
  }
  return verdicts;
}
