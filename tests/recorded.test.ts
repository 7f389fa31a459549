// Whole games as a player reads them. `npm run record` writes them again: read the diff before keeping it.
import { expect, it } from "vitest";
import { plainBotOf } from "../src/engine/bots.ts";
import { editionsOf } from "../src/games/index.ts";
import { startGame } from "../src/index.ts";

const [standard, of1978, merchant] = editionsOf("hammurabi");
const [scrap, sprint] = editionsOf("scrap");
const [line, grid] = editionsOf("hurkle");

/** Feeds nine in ten, so that the toll decides the verdict. */
const miser = (city, prompt) =>
  prompt.id === "feed" ? 18 * city.population : plainBotOf(standard)(city, prompt);

/** Buys what it can afford early in each cycle, and works the dearest site in reach. */
function spender(view) {
  const spare = view.daysLeft === 4 ? view.balance : 0;
  const item = view.store.find(({ name, price }) => price <= spare && !view.items.includes(name));
  const site = view.locations.findLast(({ fee }) => fee > 0 && fee <= spare);
  if (item) return `buy ${item.name}`;
  if (site && view.phase === "orbiting") return site.name === view.location ? "start" : `route ${site.name}`;
  return plainBotOf(scrap)(view);
}

const reckless = (view) =>
  view.phase === "landed" ? "send all" : view.location === "Home" ? "route reactor" : "start";

it.each([
  ["hammurabi-steward", standard, ["help", "rules", "1.5", "200000000", "0", "-5000", "status"]],
  ["hammurabi-miser", standard, [], miser],
  ["hammurabi-deposed", standard, ["147", "max", "0"]],
  ["hammurabi-1978", of1978, ["rules"]],
  [
    "scrap-spender",
    scrap,
    ["help", "rules", "locations", "store", "inventory", "se", "route nowhere"],
    spender,
  ],
  ["hammurabi-merchant", merchant, ["rules"]],
  ["scrap-sprint", sprint, ["rules", "locations", "store"]],
  ["scrap-reckless", scrap, [], reckless],
  ["hurkle", line, ["help", "rules", "11", "abc"]],
  ["hurkle-grid", grid, ["34", "(1,1)", "status"]],
])("%s", async (name, edition, opening, bot = plainBotOf(edition)) => {
  const transcript = [];
  const io = {
    write: (text) => transcript.push(text),
    read(prompt) {
      // A broken rule can make a bot go round in circles.
      if (transcript.length > 3000) return null;
      const typed = opening.shift() ?? String(bot(match.view, match.prompt));
      transcript.push(`${prompt} ${typed}`);
      return typed;
    },
  };
  const match = startGame(edition.game, { rules: edition.rules, seed: "recorded", io });
  expect(await match.playGame()).not.toBeNull();
  await expect(`${transcript.join("\n")}\n`).toMatchFileSnapshot(`recorded/${name}.txt`);
});
