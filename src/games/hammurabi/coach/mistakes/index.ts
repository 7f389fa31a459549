// Names the mistake in a move, and tells it as a reason or as a rule of thumb.
import type { Player } from "../../../../engine/player.ts";
import { listed } from "../../../../engine/wording.ts";
import { decisionOf, type HammurabiCard } from "../../suggestion.ts";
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
  const reason = mistakeIn(blame(planner, choice).kind, comparison).why(comparison, player);
  const famine = chosenFamine(planner, id, city, best, player, made);
  const sentences = [
    reason,
    famine && `Best play ${famine.reason}`,
    // Beside another reason the famine is an aside, and is kept short.
    !reason && famine?.stakes,
    famine?.mercy,
  ];
  return sentences.filter(Boolean).join(" ");
}

type CostedChoice = HammurabiChoice & { readonly cost: number };

/** The advice that would have saved a move. Null when the card has none. */
function adviceFor(
  card: HammurabiCard | undefined,
  mistake: Mistake,
  comparison: Comparison,
  action: number,
): string | null {
  if (!card) return mistake.advice(comparison);
  // Under a card there is one voice: its rule, if keeping it would have been better.
  const { planner, id, city } = comparison;
  const { rule, answer } = decisionOf(card, id, city);
  return planner.worth(id, city, answer) > planner.worth(id, city, action) ? rule.text : null;
}

const BEYOND_THE_CARD = "Keep to the card: what was lost here is too fine for any of its rules.";

/** The advice that would have saved most in all. The choices are of one kind, and come costliest first. */
export function ruleOfThumb(
  planner: Planner,
  card: HammurabiCard | undefined,
  kind: string,
  choices: readonly CostedChoice[],
  player: Player,
): string {
  const moves = choices.map((choice) => {
    const comparison = compare(planner, choice);
    const mistake = mistakeIn(kind, comparison);
    const advice = adviceFor(card, mistake, comparison, choice.action);
    return { comparison, year: choice.view.year, cost: choice.cost, mistake, advice };
  });
  const advised = moves.filter(({ advice }) => advice !== null);
  const costOf = (alike: typeof moves): number => alike.reduce((sum, { cost }) => sum + cost, 0);
  const [[worst, ...others] = moves] = advised
    .map(({ advice }) => advised.filter((move) => move.advice === advice))
    .sort((a, b) => costOf(b) - costOf(a));
  if (!worst) return "";
  const years = [...new Set(others.filter(({ cost }) => cost >= WORTH_NAMING).map(({ year }) => year))]
    .filter((year) => year !== worst.year)
    .slice(0, MOST_YEARS_NAMED)
    .sort((a, b) => a - b);
  const also =
    years.length > 0
      ? ` It also applied in year${years.length > 1 ? "s" : ""} ${listed(years.map(String), "and")}.`
      : "";
  return `${worst.advice ?? BEYOND_THE_CARD} This mattered most in year ${worst.year}, when ${worst.mistake.example(worst.comparison, player)}.${also}`;
}
