import type { Bot, Edition, GameEvent, Move, Prompt } from "./edition.ts";
import type { Match } from "./match.ts";
import type { Random } from "./random.ts";
import { isRefusal } from "./refusal.ts";
import { luckOf } from "./seeds.ts";

export const BOT_STREAM = -1;

/** A bot's own luck for one game. It is seeded only if it is called, since most bots never do. */
export function botsLuck(seed: string): () => number {
  let luck: Random | undefined;
  return () => {
    luck ??= luckOf(seed, BOT_STREAM);
    return luck.fraction();
  };
}

export function plainBotOf({ bots, plainBot }: Edition): Bot {
  return bots[plainBot] as Bot;
}

/** Asks a bot for its move. It fetches the view itself, next to the bot's call, which makes a simulation a fifth faster. */
export type Chooser = (match: Match, prompt: Prompt, random: () => number) => Move;

/** The one loop in which bots play: until the end, or until the game has `most` moves. Gives any refusal. */
export function playWith(match: Match, choose: Chooser, most = Infinity): string | null {
  const random = botsLuck(match.seed);
  for (let prompt = match.prompt; prompt && match.actions.length < most; prompt = match.prompt) {
    const action = match.read(choose(match, prompt, random));
    const result = isRefusal(action) ? action : match.apply(action);
    if (!Array.isArray(result)) return result.refusal;
  }
  return null;
}

export function playOn(match: Match, bot: Bot, most = Infinity): string | null {
  return playWith(match, ({ view }, prompt, random) => bot(view, prompt, random), most);
}

/** A game in which one of our own bots has made up to `most` moves. Users' bots go through the simulator. */
export function playOut<View extends object, Event extends GameEvent, Action, Asked extends Prompt>(
  edition: Edition<View, Event, Action, Asked>,
  seed: string,
  bot: (view: View, prompt: Asked, random: () => number) => ReturnType<Bot> = plainBotOf(edition),
  most = Infinity,
): Match<View, Event, Action, Asked> {
  const match = edition.start(seed);
  const refusal = playOn(match, bot as Bot, most);
  if (refusal !== null) throw new Error(`A bot's move was refused: ${refusal}`);
  return match;
}
