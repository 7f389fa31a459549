// A game's coach need only value moves. What else it leaves out is said here, from those values alone.
import type { Choice, Coach } from "./coach.ts";
import type { Edition, GameEvent, Prompt } from "./edition.ts";
import { capitalised } from "./wording.ts";

export type Little<Whole extends Coach> = Pick<Whole, "best" | "worth"> & Partial<Whole>;

/** A whole coach, from `best`, `worth` and whatever else the game can say better. It is exact unless it says not. */
export function coachWith<View extends object, Event extends GameEvent, Action, Asked extends Prompt>(
  { voice, kinds }: Pick<Edition<View, Event, Action, Asked>, "voice" | "kinds">,
  own: Little<Coach<View, Event, Action, Asked>>,
): Coach<View, Event, Action, Asked> {
  const { scale, describeMove, moment } = voice;
  const better = ({ view, prompt }: Choice<View, Action, Asked>): Action => own.best(view, prompt).action;
  const coach: Coach<View, Event, Action, Asked> = {
    tolerance: 0,
    explain: () => ["No other move does better on average."],
    blame: (choice) => ({ kind: kinds[0] ?? "move", better: better(choice) }),
    why(choice, player) {
      const { view, prompt, action } = choice;
      const after = (move: Action): string => scale.level(own.worth(view, prompt, move));
      return `After that, best play ${scale.prospect(after(coach.blame(choice).better))}, against ${after(action)} after ${player.possessive} move.`;
    },
    ruleOfThumb(_kind, [worst]) {
      if (!worst) return "";
      const { view, prompt, action } = worst;
      const [right, wrong] = [coach.blame(worst).better, action].map((move) =>
        describeMove(view, prompt, move),
      );
      return `${capitalised(moment(view))} is the position to remember: it is better to ${right} there than to ${wrong}.`;
    },
    describeLuck: ({ view, prompt, action }, luck, player) =>
      `${player.name} chose to ${describeMove(view, prompt, action)}, and it turned out ${luck > 0 ? "better" : "worse"} than it does on average`,
    ...own,
  };
  return coach;
}
