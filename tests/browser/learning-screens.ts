// The screens for puzzles, rules and comparisons, as rows of the list in screens.ts.
import { gameLink } from "../../src/engine/links.ts";
import { writeSave } from "../../src/engine/save.ts";
import { gameOf } from "./games.ts";
import { pickFiles } from "./pick-files.ts";
import { press } from "./visit.ts";

const hunt = gameOf("hurkle", "h3", ["0", "1", "2"]);
const deposed = gameOf("hammurabi", "a-long-seed-".repeat(8), ["0", "0", "0", "0"]);
deposed.marks = { ...deposed.marks, player: "W".repeat(60), assisted: true, practice: true };

async function mistype(page) {
  await page.getByLabel("Name").fill("W".repeat(61));
  await press(page, "Play these rules");
}

const addSaves = (page) =>
  pickFiles(page, "Pick saves", { "a.json": writeSave(deposed), [`${"W".repeat(60)}.txt`]: "hello" });

export const LEARNING_SCREENS = [
  ["puzzles", "#/puzzles", ".games"],
  ["puzzle", "#/1/puzzle?seed=x&game=scrap&rules=standard&rulesVersion=1", ".task"],
  ["graded try", gameLink("try", hunt, 1), ".graded.missed", (page) => press(page, "1")],
  ["own rules", "#/rules", ".own-rules .refusal", mistype],
  ["comparison", "#/compare", ".ranking", addSaves],
];
