import type { GameDescriptor } from "../../engine/descriptor.ts";
import type { Session } from "../../engine/session.ts";
import { HurkleConversation } from "./conversation.ts";
import { PRESETS } from "./editions.ts";
import type { Hurkle } from "./hurkle.ts";
import { hurkleManual } from "./manual.ts";
import { HURKLE_FIELDS } from "./rule-fields.ts";

export const hurkle: GameDescriptor = {
  presets: PRESETS,
  ruleFields: HURKLE_FIELDS,
  manual: hurkleManual,
  conversation: (session: Session<Hurkle>, port, manual) => new HurkleConversation(session, port, manual),
};
