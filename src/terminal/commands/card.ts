import { cardOf } from "../../coach/cards.ts";
import { type CardRule, cardText } from "../../engine/card.ts";
import { editionTitle } from "../../engine/edition.ts";
import { drawing, GAP, line } from "../../engine/passage.ts";
import { orThrow } from "../../engine/refusal.ts";
import { show, showJson } from "../../node/io/screen.ts";
import type { Call, Command } from "../arguments/call.ts";
import { editionFor } from "../arguments/edition-for.ts";
import { BUILT_IN_RULES, JSON_REPORT } from "../arguments/flags.ts";
import { onCard } from "../play/card-command.ts";

const asData = (rules: readonly CardRule[]): object[] =>
  rules.map(({ id, text, reason }) => ({ id, text, reason }));

async function run(call: Call): Promise<void> {
  const edition = await editionFor(call);
  const card = orThrow(await cardOf(edition));
  const { rules, humane } = card;
  if (call.has("json"))
    return showJson({
      rules: asData(rules),
      humane: humane ? { rules: asData(humane.rules), cost: humane.cost } : null,
    });
  show([
    line(`The strategy card for ${editionTitle(edition)}`, "heading"),
    ...cardText(card, call.has("reasons")),
    GAP,
    drawing([`To learn it: ${onCard("learn", edition)}`]),
  ]);
}

export const COMMAND: Command = {
  flags: [BUILT_IN_RULES, { name: "reasons", summary: "Say why each rule pays." }, JSON_REPORT],
  notes: [
    'In a game, type "card". That does not mark the game as assisted. The bot "card" plays exactly these rules.',
  ],
  run,
};
