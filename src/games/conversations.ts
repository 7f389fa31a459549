// Apart from the list of games, so that the browser, which holds no conversation, does not load them.
import type { Conversation } from "../engine/conversation.ts";
import type { Port } from "../engine/port.ts";
import type { Session } from "../engine/session.ts";
import type { Manual } from "../engine/voice.ts";
import { HammurabiConversation } from "./hammurabi/conversation.ts";
import { HurkleConversation } from "./hurkle/conversation.ts";
import { manualOf } from "./manuals.ts";
import { ScrapConversation } from "./scrap/conversation.ts";

const CONVERSATIONS: Readonly<
  Record<string, new (session: Session<never>, port: Port, manual: Manual) => Conversation>
> = {
  hammurabi: HammurabiConversation,
  scrap: ScrapConversation,
  hurkle: HurkleConversation,
};

/** Lets a game speak through a port, as `playGame` and the briefs' `ask…` and `print…` methods do. */
export function converse(session: Session, port: Port): Conversation {
  const { match } = session;
  const GameConversation = CONVERSATIONS[match.game];
  if (!GameConversation) throw new Error(`There is no conversation for ${match.game}.`);
  // Each class is listed under the game whose match it takes.
  const conversation = new GameConversation(session as Session<never>, port, manualOf(match.edition));
  match.connect(conversation);
  return conversation;
}
