// The coach of a solved game. Its reasons are read off the game's own chances.
import type { Advice, Coach } from "../../engine/coach.ts";
import type { Move, Prompt } from "../../engine/edition.ts";
import { rounded } from "../../engine/plain.ts";
import type { Little } from "../../engine/plain-coach.ts";
import { count } from "../../engine/wording.ts";
import type { ChanceOutcome } from "./definition.ts";
import type { Moved } from "./match.ts";
import type { Model } from "./model.ts";
import { changedFields } from "./plain-data.ts";
import { meanOf, type Solution, ties } from "./solver/solution.ts";
import { movedInWords, outcomeInWords, percent, SCALE } from "./words.ts";

export function coachFor(model: Model, solution: Solution): Little<Coach<object, Moved, Move>> {
  function numberOf(state: object): number {
    const number = solution.positions.find(state);
    if (number < 0) throw new Error("The game has given a position that it did not give when it was solved.");
    return number;
  }

  const worthOf = ({ state, points = 0 }: ChanceOutcome): number => points + solution.value(numberOf(state));

  function best(view: object, prompt: Prompt): Advice<Move> {
    const number = numberOf(view);
    return { action: solution.best(number) ?? "", value: (prompt.points ?? 0) + solution.value(number) };
  }

  function worth(view: object, prompt: Prompt, move: Move): number {
    const number = numberOf(view);
    const most = solution.value(number);
    const mean = move === solution.best(number) ? most : meanOf(model.outcomes(view, move), worthOf);
    return (prompt.points ?? 0) + (ties(mean, most) ? most : mean);
  }

  /** What a move is worth and what it risks, in figures that add up. */
  function weighed(view: object, prompt: Prompt, move: Move): string {
    const scored = prompt.points ?? 0;
    const outcomes = model
      .outcomes(view, move)
      .filter(({ chance }) => chance > 0)
      .map((outcome) => ({ ...outcome, value: scored + worthOf(outcome) }));
    const worst = outcomes.reduce((least, outcome) => (outcome.value < least.value ? outcome : least));
    const asBad = outcomes.filter(({ value }) => ties(value, worst.value));
    const others = outcomes.filter(({ value }) => !ties(value, worst.value));
    const words = ({ text, state }: ChanceOutcome): string =>
      outcomeInWords(text, changedFields(view, state), state);
    const alike = asBad.every((outcome) => words(outcome) === words(worst));
    const ends = asBad.every(({ state }) => solution.best(numberOf(state)) === undefined);
    const mean = SCALE.level(worth(view, prompt, move));
    if (others.length === 0)
      return ends
        ? `"${move}" ends the game on ${mean}.`
        : `"${move}" averages ${mean}${alike ? `: ${words(worst)}` : ", however it comes out"}.`;
    const risk = asBad.reduce((sum, { chance }) => sum + chance, 0);
    const result = `${ends ? "ends the game on" : "averages"} ${rounded(worst.value, 3)}`;
    const rest = rounded(
      meanOf(others, ({ value }) => value),
      3,
    );
    return `"${move}" averages ${mean}. At worst (${percent(risk)}${alike ? "" : ", in several ways"}): ${words(worst)}, which ${result}. The other ${percent(1 - risk)} average ${rest}.`;
  }

  return {
    best,
    worth,
    explain(view, prompt, { action, value }) {
      const moves = model.moves(view);
      const [second] = moves
        .map((move) => ({ move, worth: worth(view, prompt, move) }))
        .filter((other) => other.worth < value)
        .sort((a, b) => b.worth - a.worth);
      const alone = moves.length === 1 ? "It is the only move." : "No other move does better.";
      return [weighed(view, prompt, action), second ? weighed(view, prompt, second.move) : alone];
    },
    why: ({ view, prompt, action }) =>
      `${weighed(view, prompt, best(view, prompt).action)} ${weighed(view, prompt, action)}`,
    ruleOfThumb(_kind, choices, player) {
      const [worst] = choices;
      if (!worst) return "";
      // It names neither a position nor the better move, which the player may be about to try again.
      const times = choices.filter(({ action }) => action === worst.action).length;
      return `Think twice about "${worst.action}": ${player.name} played it ${times === 1 ? "once" : count(times, "time")} where another move was better.`;
    },
    describeLuck: ({ events, after }) =>
      events.map((event) => `after "${event.move}", ${movedInWords(event, after)}`).join(", "),
  };
}
