import { COMMON_COMMANDS, type Command } from "../../engine/commands.ts";
import { botsFor } from "./bots.ts";
import { Hammurabi, type HammurabiEdition } from "./hammurabi.ts";
import { Hammurabi1978 } from "./hammurabi-1978.ts";
import { type Lore, loreOf1978, standardLore } from "./instructions.ts";
import { LAWS_OF_1978, type Laws, STANDARD_LAWS } from "./laws.ts";
import { DEPOSED, RANKS } from "./verdict.ts";
import { voiceFor } from "./voice.ts";

const COMMANDS: readonly Command[] = [
  { name: "max", summary: "The largest possible answer." },
  { name: "all", summary: "The same, but when feeding: enough for everyone." },
  ...COMMON_COMMANDS,
];

function editionOf(
  rules: string,
  rulesTagline: string,
  Ruler: typeof Hammurabi,
  laws: Laws,
  lore: Lore,
): HammurabiEdition {
  const edition: HammurabiEdition = {
    game: "hammurabi",
    title: "Hammurabi",
    tagline: "Rule a city for ten years.",
    rules,
    rulesTagline,
    rulesVersion: 1,
    verdicts: [DEPOSED, ...RANKS.toReversed()].map(({ verdict }) => verdict),
    topScore: 4,
    kinds: ["land", "food", "seed"],
    parameters: laws,
    commands: COMMANDS,
    laws,
    lore,
    voice: voiceFor(laws, lore),
    bots: botsFor(laws),
    plainBot: "steward",
    spell: String,
    start: (seed) => new Ruler(edition, seed),
    loadCoach: async (tables) => (await import("./coach/coach.ts")).loadCoach(edition, tables),
  };
  return edition;
}

export const HAMMURABI: HammurabiEdition = editionOf(
  "standard",
  "Costly seed and hard choices.",
  Hammurabi,
  STANDARD_LAWS,
  standardLore(STANDARD_LAWS),
);

export const HAMMURABI_1978: HammurabiEdition = editionOf(
  "1978",
  "The book version: cheap seed, wilder prices.",
  Hammurabi1978,
  LAWS_OF_1978,
  loreOf1978(LAWS_OF_1978),
);
