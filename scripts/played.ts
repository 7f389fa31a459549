import type { Bot, Edition, GameEvent } from "../src/engine/edition.ts";
import type { Match } from "../src/engine/match.ts";
import { luckOf } from "../src/engine/seeds.ts";

/** An edition's own sensible bot, which it lists last. */
export function steadyBot(edition: Edition): Bot {
  return Object.values(edition.bots).at(-1) as Bot;
}

/** A sample game for the tests, the benchmark and the checks: a bot makes up to `most` moves. */
export function played<View extends object, Event extends GameEvent>(
  edition: Edition<View, Event>,
  seed: string,
  bot: Bot<View> = steadyBot(edition),
  most = Infinity,
): Match<View, Event> {
  const match = edition.start(seed);
  const luck = luckOf(seed, -1);
  for (let moves = 0; match.prompt && moves < most; moves++) {
    const { refusal } = match.play(bot(match.view, match.prompt, () => luck.fraction()));
    if (refusal !== null) throw new Error(refusal);
  }
  return match;
}
