// Correct, in another language. Its luck is the same in every game, as when a C program seeds from the clock's
// seconds, and brings a plague in year 1. It also writes a file where it runs.
import { writeFileSync } from "node:fs";
import { createInterface } from "node:readline";

const lines = createInterface({ input: process.stdin })[Symbol.asyncIterator]();
let state = 7;
function roll(least, most) {
  state = (state * 48271) % 2147483647;
  return least + Math.floor((state / 2147483647) * (most - least + 1));
}

async function ask(question, most) {
  for (;;) {
    process.stdout.write(`${question} `);
    const answer = Number((await lines.next()).value);
    if (answer >= 0 && answer <= most) return answer;
    console.log("Impossible.");
  }
}

async function rule() {
  let [people, grain, acres, price] = [100, 2800, 1000, 19];
  for (let year = 1; year <= 10; year++) {
    console.log(`We have ${people} people. We have ${grain} bushels. We own ${acres} acres.`);
    console.log(`Land costs ${price} an acre.`);
    const bought = await ask("Buy how many acres?", Math.floor(grain / price));
    const sold = bought > 0 ? 0 : await ask("Sell how many acres?", acres);
    acres += bought - sold;
    grain += (sold - bought) * price;
    const food = await ask("Feed how many bushels?", grain);
    grain -= food;
    const planted = await ask("Plant how many acres?", Math.min(acres, 10 * people, Math.floor(grain / 2)));
    grain -= 2 * planted;
    if (roll(1, 100) <= 15) people = Math.ceil(people / 2);
    const starved = Math.max(0, people - Math.floor(food / 20));
    if (100 * starved > 45 * people) return "The people rise up.";
    people += starved > 0 ? -starved : Math.floor((20 * acres + grain) / (100 * people)) + 1;
    const harvest = planted * roll(1, 6);
    const eaten = roll(1, 100) <= 40 ? Math.floor(((grain + harvest) * roll(10, 30)) / 100) : 0;
    grain += harvest - eaten;
    price = roll(17, 23);
    console.log(`${starved} people starved. We reaped ${harvest} bushels, and rats ate ${eaten}.`);
  }
  return "You ruled for ten years.";
}

writeFileSync("played.txt", "");
console.log(await rule());
process.exit();
