import type { Conversation } from "../engine/conversation.ts";
import type { Edition } from "../engine/edition.ts";
import { plainManual } from "../engine/plain.ts";
import { PlainConversation } from "../engine/plain-conversation.ts";
import type { Port } from "../engine/port.ts";
import type { Session } from "../engine/session.ts";
import type { Manual } from "../engine/voice.ts";
import { descriptorOf } from "./index.ts";

export function manualOf(edition: Edition): Manual {
  return descriptorOf(edition)?.manual?.(edition) ?? plainManual(edition);
}

/** Lets a game speak through a port, as `playGame` and the briefs' `ask…` and `print…` methods do. */
export function converse(session: Session, port: Port): Conversation {
  const { match } = session;
  const manual = manualOf(match.edition);
  const conversation =
    descriptorOf(match.edition)?.conversation?.(session, port, manual) ??
    new PlainConversation(session, port, manual);
  match.connect(conversation);
  return conversation;
}
