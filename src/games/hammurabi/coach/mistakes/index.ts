// Names the mistake in a move, and tells it as a reason or as a rule of thumb.
import type { Player } from "../../../../engine/player.ts";
import { listed } from "../../../../engine/wording.ts";
import { acres } from "../../units.ts";
import { blame, type HammurabiChoice } from "../solver/blame.ts";
import type { Planner } from "../solver/planner.ts";
import { chosenFamine } from "../words/famine.ts";
import { FOOD_MISTAKES } from "./food.ts";
import { LAND_MISTAKES } from "./land.ts";
import { type Comparison, compare, type Mistake } from "./mistake.ts";
import { SEED_MISTAKES } from "./seed.ts";

/** The last of each kind fits any move. */
const MISTAKES = [...LAND_MISTAKES, ...FOOD_MISTAKES, ...SEED_MISTAKES];

const MOST_YEARS_NAMED = 4;
/** In stars. */
const WORTH_NAMING = 0.01;

function mistakeIn(kind: string, comparison: Comparison): Mistake {
  return MISTAKES.find((mistake) => mistake.kind === kind && mistake.fits(comparison)) as Mistake;
}

export function why(planner: Planner, choice: HammurabiChoice, player: Player): string {
  const comparison = compare(planner, choice);
  const { id, city, made, best } = comparison;
  const sold = city.acres - best.acres;
  const reason = mistakeIn(blame(planner, choice).kind, comparison).why(comparison, player);
  const famine = chosenFamine(planner, id, city, best, player, made);
  const sentences = [
    id === "buy" && sold > 0 && `Best play goes on to sell ${acres(sold)}.`,
    reason,
    famine && `Best play ${famine.reason}`,
    // Beside another reason the famine is an aside, and is kept short.
    !reason && famine?.stakes,
    famine?.mercy,
  ];
  return sentences.filter(Boolean).join(" ");
}

/** The advice for the mistake that cost most in all. The choices are of one kind, and come costliest first. */
export function ruleOfThumb(
  planner: Planner,
  kind: string,
  choices: readonly (HammurabiChoice & { readonly cost: number })[],
  player: Player,
): string {
  const moves = choices.map((choice) => {
    const comparison = compare(planner, choice);
    return { ...comparison, cost: choice.cost, mistake: mistakeIn(kind, comparison) };
  });
  const costOf = (alike: typeof moves): number => alike.reduce((sum, { cost }) => sum + cost, 0);
  const [[worst, ...others] = []] = moves
    .map(({ mistake }) => moves.filter((move) => move.mistake === mistake))
    .sort((a, b) => costOf(b) - costOf(a));
  if (!worst) return "";
  const years = [...new Set(others.filter(({ cost }) => cost >= WORTH_NAMING).map(({ city }) => city.year))]
    .filter((year) => year !== worst.city.year)
    .slice(0, MOST_YEARS_NAMED)
    .sort((a, b) => a - b);
  const also =
    years.length > 0
      ? ` It also applied in year${years.length > 1 ? "s" : ""} ${listed(years.map(String), "and")}.`
      : "";
  const { advice, example } = worst.mistake;
  return `${advice(worst)} This mattered most in year ${worst.city.year}, when ${example(worst, player)}.${also}`;
}
