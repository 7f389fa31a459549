import type { GameDescriptor } from "../../engine/descriptor.ts";
import type { Session } from "../../engine/session.ts";
import { HammurabiConversation } from "./conversation.ts";
import { PRESETS } from "./editions.ts";
import type { Hammurabi } from "./hammurabi.ts";
import { hammurabiManual } from "./manual.ts";
import { HAMMURABI_FIELDS } from "./rule-fields.ts";

export const hammurabi: GameDescriptor = {
  presets: PRESETS,
  ruleFields: HAMMURABI_FIELDS,
  manual: hammurabiManual,
  conversation: (session: Session<Hammurabi>, port, manual) =>
    new HammurabiConversation(session, port, manual),
};
