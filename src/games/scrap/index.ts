import type { GameDescriptor } from "../../engine/descriptor.ts";
import type { Session } from "../../engine/session.ts";
import { ScrapConversation } from "./conversation.ts";
import { PRESETS } from "./editions.ts";
import type { Game } from "./game.ts";
import { scrapManual } from "./manual.ts";
import { SCRAP_FIELDS } from "./rule-fields.ts";

export const scrap: GameDescriptor = {
  presets: PRESETS,
  ruleFields: SCRAP_FIELDS,
  manual: scrapManual,
  conversation: (session: Session<Game>, port, manual) => new ScrapConversation(session, port, manual),
};
