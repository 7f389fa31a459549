import type { Edition } from "../../engine/edition.ts";
import { BOTS } from "./bots.ts";
import { COMMANDS } from "./commands.ts";
import { Game } from "./game.ts";
import type { ScrapEvent, ScrapView } from "./state.ts";
import { VOICE } from "./voice.ts";

export const SCRAP: Edition<ScrapView, ScrapEvent, string> = {
  game: "scrap",
  title: "Scrap",
  tagline: "Send robots to salvage against a rising quota.",
  rules: "standard",
  rulesTagline: "Four robots, six sites, six items.",
  rulesVersion: 1,
  verdicts: ["shut-down"],
  topScore: null,
  kinds: ["site", "store", "party", "stopping", "selling"],
  parameters: {},
  commands: COMMANDS,
  voice: VOICE,
  bots: BOTS,
  plainBot: "careful",
  spell: String,
  start: (seed) => new Game(SCRAP, seed),
  loadCoach: async (tables) => (await import("./coach/coach.ts")).loadCoach(await tables(SCRAP)),
};
