// Where luck is the program's own, no run of it may make a correct solution look wrong.
import { expect, it } from "vitest";
import { luckOf } from "../../engine/seeds.ts";
import { Player } from "../play/player.ts";
import { checkByPlaying } from "./judge.ts";

const REPORTS = {
  prose: (c) =>
    `Year ${c.year}.\nLast year ${c.starved} people starved and ${c.came} entered.\nThe population is ${c.people}.\n` +
    `We harvested ${c.harvest} bushels at ${c.rate} an acre.\nRats ate ${c.rats}, leaving ${c.grain} bushels.\n` +
    `We own ${c.acres} acres, worth ${c.price} each.\n`,
  bare: (c) => `People: ${c.people}\nGrain: ${c.grain}\nAcres: ${c.acres}\nPrice: ${c.price}\n`,
  table: (c) => `| ${Object.values(c).join(" | ")} |\n`,
};

function* ask(text, most) {
  for (let answer = yield text; ; answer = yield `No. ${text.split("\n").at(-1)}`)
    if (answer >= 0 && answer <= most) return answer;
}

function* game(random, report, seedCost) {
  const c = {
    year: 1,
    starved: 0,
    came: 5,
    people: 100,
    harvest: 3000,
    rate: 3,
    rats: 200,
    grain: 2800,
    acres: 1000,
    price: 19,
  };
  for (; c.year <= 10; c.year++) {
    const bought =
      (yield* ask(`${report(c)}How many to buy?`, c.grain / c.price)) ||
      -(yield* ask("How many to sell?", c.acres));
    c.acres += bought;
    c.grain -= bought * c.price;
    const food = yield* ask("How much to feed?", c.grain);
    const planted = yield* ask("How many to plant?", Math.min(c.acres, 10 * c.people, (c.grain - food) / 2));
    c.grain -= food + seedCost * planted;
    if (random.chance(15)) c.people -= c.people >> 1;
    c.starved = Math.max(0, c.people - Math.floor(food / 20));
    if (100 * c.starved > 45 * c.people) return "Away with you!";
    c.came = c.starved > 0 ? 0 : Math.floor((20 * c.acres + c.grain) / (100 * c.people)) + 1;
    c.people += c.came - c.starved;
    c.rate = random.between(1, 6);
    c.harvest = c.rate * planted;
    c.rats = random.chance(40) ? Math.floor(((c.grain + c.harvest) * random.between(10, 30)) / 100) : 0;
    c.grain += c.harvest - c.rats;
    c.price = random.between(17, 23);
  }
  return "Well ruled.";
}

async function brokenIn(seed, report, seedCost = 2) {
  const random = luckOf(seed);
  let running = game(random, report, seedCost);
  const turn = ({ value: text, done }) => ({
    text,
    lines: text.split("\n").map((line) => ({ text: line })),
    events: [],
    stack: [],
    state: done ? "ended" : "asking",
  });
  const console = {
    watched: false,
    async start() {
      running = game(random, report, seedCost);
      return turn(running.next());
    },
    type: async (line) => turn(running.next(Number(line))),
  };
  const verdicts = await checkByPlaying(new Player(console, new Map(), new Map()), [], () => {});
  return [...verdicts]
    .filter(([, { result }]) => result === "broken")
    .map(([id, { detail }]) => `${id}: ${detail}`);
}

it.each(Object.keys(REPORTS))(
  "accuses no correct game with a report in %s, and names cheap seed",
  async (name) => {
    for (let seed = 0; seed < 4; seed++) expect(await brokenIn(`${name} ${seed}`, REPORTS[name])).toEqual([]);
    expect(await brokenIn(name, REPORTS[name], 1)).toEqual([
      expect.stringMatching(/^seed: .*as if seed cost 1/),
    ]);
  },
);
