import type { Step } from "../../src/engine/replay.ts";
import type { HammurabiPrompt, HammurabiView } from "../../src/games/hammurabi/city.ts";
import { forcedAnswers } from "../../src/games/hammurabi/forced.ts";
import type { HammurabiEdition } from "../../src/games/hammurabi/hammurabi.ts";
import type { Moves } from "./hands.ts";

type Answered = Step<HammurabiView, unknown, number, HammurabiPrompt>;

const SIGNS = { buy: "+", sell: "-", feed: "", plant: "" };

export const HAMMURABI_MOVES: Moves = {
  async gesture(hands, steps, edition) {
    const [first, second] = steps as readonly Step[] as readonly [Answered, ...Answered[]];
    // Buying nothing and then selling are one gesture.
    const sale = first.prompt.id === "buy" && first.action === 0;
    const typed = sale ? second : first;
    if (!typed) throw new Error("The screen cannot buy nothing without saying what to sell.");
    const { view, prompt, action } = typed;
    await hands.enter("#amount", `${SIGNS[prompt.id]}${action}`);
    const { parameters } = edition as HammurabiEdition;
    return (sale ? 2 : 1) + forcedAnswers(parameters, prompt.id, view, action).length;
  },
};
