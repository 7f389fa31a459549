// Each claim in the coach's sentences is checked against the real game, or against the coach's own values.
import { describe, expect, test } from "vitest";
import { costsByKind, weighSteps } from "../../../coach/weigh.ts";
import { playOut } from "../../../engine/bots.ts";
import { playerNamed, YOU } from "../../../engine/player.ts";
import { readTable } from "../../../node/tables.ts";
import { CARDS } from "../card.ts";
import { editionOf, HAMMURABI, HAMMURABI_1978, MERCHANT } from "../editions.ts";

const mean = (numbers) => numbers.reduce((sum, number) => sum + number, 0) / numbers.length;
const PLAIN = /^[A-Z].*\.$/;
const BROKEN = /NaN|undefined|Infinity|-\d|\d{4}|(?<![\d.])1 (people|acres|bushels|stars)\b| {2}/;

/** The steward, with a slip in one answer in four. */
const sloppy = (edition) => (city, prompt, random) => {
  const answer = edition.bots.steward(city, prompt);
  const slipped =
    prompt.id === "feed" ? answer * (0.8 + 0.6 * random()) : answer * 2 * random() + 40 * random();
  return random() < 0.25 ? Math.min(prompt.max, Math.round(slipped)) : answer;
};

/** Makes one answer and then the coach's, up to the planting. Gives the planted city, and the game before its dice. */
function yearOf(edition, coach, { view, prompt }, answer) {
  const match = edition.start("claims").jumpTo(prompt.id, view);
  let next = answer;
  while (match.prompt.id !== "plant") {
    expect(match.play(next).refusal).toBeNull();
    next = coach.best(match.view, match.prompt).action;
  }
  const city = match.view;
  const { bushels, acres } = edition.parameters.seed;
  const ends = (games) =>
    Array.from({ length: games }, (_, seed) => {
      const again = edition.start(`end ${seed}`).jumpTo("plant", city);
      again.play(next);
      return again;
    });
  const calm = () => ends(20).find((end) => end.view.lastYear.plagueDeaths === 0).view;
  return { ...city, planted: next, left: city.grain - Math.floor((next * bushels) / acres), ends, calm };
}

/** A claim's pattern, and the figures that it must have in it. */
function claimsAbout(edition, coach, step) {
  const rules = edition.parameters;
  const { view, prompt, action, better } = step;
  const [made, best] = [action, better].map((answer) => yearOf(edition, coach, step, answer));
  const usual = (rules.lowestPrice + rules.highestPrice) / 2;
  const gain = (1 + rules.bestYield) / 2 - rules.seed.bushels / rules.seed.acres;
  const hungry = ({ fed }) => Math.max(0, view.population - Math.floor(fed / 20));
  const [moreLand, morePlanted] = [best.acres - made.acres, best.planted - made.planted];
  const chance = (year, stars) =>
    100 * mean(year.ends(1500).map(({ outcome }) => Number(outcome.score >= stars)));
  const near = (figure, margin) => expect.toSatisfy((claimed) => Math.abs(claimed - figure) <= margin);
  return [
    [
      /cheap at (\d+).* holds (\d+) acres? more .* gain (\d+) bushel/,
      () => [view.price, moreLand, Math.round(moreLand * (usual - view.price))],
    ],
    [
      /dear at (\d+).* hold (\d+) acres? more .* lose (\d+) bushel/,
      () => [view.price, -moreLand, Math.round(moreLand * (usual - view.price))],
    ],
    [
      /leaves (\d+) bushels? where feeding everyone takes (\d+), so (\d+)/,
      () => [step.after.grain, 20 * view.population, hungry({ fed: step.after.grain })],
    ],
    [/leaves (\d+) (?:person|people) without food/, () => [made.calm().lastYear.starved]],
    [/without food.*? toll goes to (\d+),/, () => [made.calm().toll]],
    [/means an uprising/, () => (made.calm().year === view.year ? [] : ["no uprising"])],
    [/(\d+) acres? to plant, where best play plants (\d+)/, () => [made.acres, best.planted]],
    [/seed for (\d+) acres?, where best play plants (\d+)/, () => [made.planted, best.planted]],
    [/planting (\d+) fewer gives up about (\d+)/, () => [morePlanted, Math.round(morePlanted * gain)]],
    [/leaves (\d+) bushels? idle .* leaves (\d+) and holds (\d+)/, () => [made.left, best.left, moreLand]],
    [/The other (\d+) (?:is|are) lost/, () => [action - 20 * (view.population - hungry(made))]],
    [/ends with (\d+) acres? to your (\d+)/, () => [best.acres, made.acres]],
    [
      /chance of (\d) stars.* is (\d+)% with best play, and (\d+)% with your move/,
      (stars) => [stars, near(chance(best, stars), 5), near(chance(made, stars), 5)],
    ],
    [
      /chance of (\d) stars.* is (\d+)% with best play, and \d+% if they are fed/,
      (stars) => [stars, near(chance(best, stars), 5)],
    ],
    [/starves (\d+) (?:person|people)/, () => [best.calm().lastYear.starved]],
    [/(\d+) people will share the land/, () => [best.calm().population]],
    [
      /on purpose.* The toll goes to (\d+) of the (\d+) allowed/,
      (_toll, allowed) => [best.calm().toll, Math.max(allowed, best.calm().toll)],
    ],
    [
      /feeds everyone this year is to (?:(?:buy|sell) \d+ acres?, |trade no land, )?hand out (\d+) bushels .* about (\d\.\d\d) stars/,
      (_fed, _cost, sentence) => {
        const [, verb, land = 0] = /this year is to (?:(buy|sell) (\d+))?/.exec(sentence);
        const bought = verb === "sell" ? -land : Number(land);
        const traded = { ...view, acres: view.acres + bought, grain: view.grain - bought * view.price };
        const cost =
          coach.best(view, prompt).value - coach.worth(traded, { id: "feed" }, 20 * view.population);
        return [20 * view.population, near(cost, 0.02)];
      },
    ],
  ];
}

async function sampleOf(edition) {
  const coach = await edition.loadCoach(readTable);
  const games = Array.from({ length: 40 }, (_, index) => [
    ...weighSteps(playOut(edition, `words ${index}`, index % 4 ? sloppy(edition) : undefined), coach),
  ]);
  const steps = games.flat();
  /** At an average price: selling the fields, and leaving grain to the rats. */
  const rare = [
    [{ year: 5, acres: 900, grain: 3000 }, "sell", 500],
    [{ year: 8, toll: 30, acres: 1000, grain: 5000 }, "buy", 0],
  ].flatMap(([city, id, action]) => {
    const choice = { view: { ...edition.start("a").view, price: 20, ...city }, prompt: { id }, action };
    const before = coach.best(choice.view, choice.prompt).value;
    return before > coach.worth(choice.view, choice.prompt, action)
      ? { ...choice, ...coach.blame(choice), before }
      : [];
  });
  return { edition, rules: edition.rules, coach, games, steps, rare };
}

const samples = await Promise.all([HAMMURABI, HAMMURABI_1978, MERCHANT].map(sampleOf));

test("every figure in a reason is true of the position, and every kind of claim is met", () => {
  const [known, met] = [new Set(), new Set()];
  for (const { edition, coach, steps, rare } of samples) {
    for (const step of [...steps.filter(({ cost }) => cost > 0.02), ...rare]) {
      const told = coach.why(step, YOU);
      expect(told).toMatch(PLAIN);
      expect(told).not.toMatch(BROKEN);
      const why = told.replace(/(?<=\d),(?=\d)/g, "");
      expect(coach.worth(step.view, step.prompt, step.better)).toBe(step.before);
      for (const [pattern, truth] of claimsAbout(edition, coach, step)) {
        known.add(pattern.source);
        const claimed = pattern.exec(why)?.slice(1).map(Number);
        if (!claimed) continue;
        met.add(pattern.source);
        expect(claimed, `${why} ${JSON.stringify(step.view)}`).toEqual(truth(...claimed, why));
      }
      if (/on purpose/.test(why)) expect(why).toContain("The best plan that feeds");
    }
  }
  expect(known.size).toBeGreaterThan(0);
  expect(met).toEqual(known);
});

describe.each(samples)("under the $rules rules", ({ edition, coach, games, steps }) => {
  test("someone else's game is told without a word to the reader", () => {
    const ada = playerNamed("Ada");
    for (const step of steps.filter(({ cost }) => cost > 0.02)) {
      expect(coach.why(step, ada)).not.toMatch(/\byou/i);
      expect(coach.ruleOfThumb(step.kind, [step], ada).split("This mattered")[1]).not.toMatch(/\byou/i);
    }
  });

  test("a rule of thumb names a year in which that kind of decision cost something", () => {
    for (const game of games) {
      for (const { kind } of costsByKind(edition.kinds, game)) {
        const moves = game.filter((step) => step.cost > 0 && (step.kind === kind || step.shares?.[kind] > 0));
        const rule = coach.ruleOfThumb(
          kind,
          moves.toSorted((a, b) => b.cost - a.cost),
          YOU,
        );
        expect(rule).toMatch(PLAIN);
        expect(rule).not.toMatch(BROKEN);
        expect(moves.map(({ view }) => view.year)).toContain(Number(/most in year (\d+)/.exec(rule)[1]));
      }
    }
  });

  test("a turn of luck names a part that fell the way the luck did", () => {
    const rules = edition.parameters;
    const turns = steps.filter(({ luck }) => Math.abs(luck) > 0.01);
    expect(turns.length).toBeGreaterThan(20);
    for (const step of turns) {
      const words = coach.describeLuck(step, step.luck, YOU);
      const { after } = step;
      expect(words).not.toMatch(BROKEN);
      expect(/a plague took/.test(words) && after.lastYear.plagueDeaths === 0, words).toBe(false);
      expect(/no plague came/.test(words) && after.lastYear.plagueDeaths > 0, words).toBe(false);
      const helped = (usual) =>
        coach.best(after, { id: "buy" }).value >
        mean(usual.map((city) => coach.best(city, { id: "buy" }).value));
      if (words.startsWith("land went to") && Math.abs(step.luck) > 0.1) {
        const prices = Array.from(
          { length: rules.highestPrice - rules.lowestPrice + 1 },
          (_, above) => rules.lowestPrice + above,
        );
        expect(helped(prices.map((price) => ({ ...after, price }))), words).toBe(step.luck > 0);
      }
      expect(words).not.toMatch(/ (\d+)( an acre)?, against \1 on average/);
      if (
        / a plague took|^a plague took|no plague came/.test(words) &&
        /[Tt]he rest have|have only/.test(words)
      )
        expect(words).toMatch(/the score|the toll/);
      const { yield: perAcre, rats } = after.lastYear;
      const shortfall = step.action * ((1 + rules.bestYield) / 2 - perAcre);
      if (words.startsWith("rats") && step.luck < 0) expect(shortfall, words).toBeLessThan(rats);
      if (words.includes("newcomers")) expect([rules.style, step.view.year], words).toEqual(["1978", 10]);
      else if (words.startsWith("the fields gave")) {
        expect(after.lastYear.yield > (1 + rules.bestYield) / 2, words).toBe(step.luck > 0);
      }
    }
  });
});

test("selling land to feed people whom best play lets starve is blamed on the food", async () => {
  const coach = await HAMMURABI.loadCoach(readTable);
  const view = { ...HAMMURABI.start("a").view, year: 10, price: 20, acres: 720, grain: 1400 };
  const choice = { view, prompt: { id: "sell" }, action: 30 };
  expect(coach.blame(choice).kind).toBe("food");
  expect(coach.why(choice, YOU)).toMatch(
    /^Best play starves (29|30) people on purpose: .* The best plan that feeds everyone/,
  );
  expect(
    coach.blame({ view: { ...view, acres: 1060, grain: 2000 }, prompt: { id: "sell" }, action: 600 }).kind,
  ).toBe("land");
});

describe("under the standard rules", async () => {
  const coach = await HAMMURABI.loadCoach(readTable);
  const feeding = (city, action) => ({
    view: { ...HAMMURABI.start("a").view, ...city },
    prompt: { id: "feed" },
    action,
  });

  test("a famine that a plague can undo is not told as certain, and the luck says when one did", () => {
    const choice = feeding({ year: 9, population: 40, acres: 600, grain: 2000, toll: 30 }, 700);
    expect(coach.why(choice, YOU)).toMatch(
      /^Your move leaves 5 people without food.* Unless a plague comes first, the toll goes to 43, which leaves you 3 stars at most\.$/,
    );
    const years = Array.from({ length: 30 }, (_, seed) => {
      const match = HAMMURABI.start(`${seed}`).jumpTo("feed", choice.view);
      match.play(700);
      const { view } = match;
      match.play(0);
      return { view, action: 0, after: match.view };
    });
    const withPlague = (came) => years.find(({ after }) => after.lastYear.plagueDeaths > 0 === came);
    expect(coach.describeLuck(withPlague(true), 0.85, YOU)).toContain(
      "the food went round and the toll stayed at 30",
    );
    expect(coach.describeLuck(withPlague(false), -0.15, YOU)).toContain(
      "5 people starved and the toll went to 43",
    );
  });

  test("where even best play leaves too many unfed, the reason is the plague that it hopes for", () => {
    expect(coach.why(feeding({ acres: 1110, grain: 710 }, 28), YOU)).toMatch(
      /where best play leaves 65\. Either way only a plague can prevent an uprising/,
    );
  });

  test("a few bushels too many are not blamed for the star that a newcomer costs", () => {
    const city = { year: 10, population: 51, acres: 460, grain: 1500, toll: 33 };
    const choice = feeding(city, 1100);
    expect(coach.why(choice, YOU)).toMatch(/^Best play starves 1 person on purpose/);
    expect(coach.ruleOfThumb("food", [{ ...choice, cost: 0.85 }], YOU)).toMatch(
      /^In year 10, with under 10 acres/,
    );
    expect(coach.why(feeding(city, 1020), YOU)).toMatch(
      /The best plan that feeds everyone this year is your own\.$/,
    );
  });
});

test("where the stake is being deposed later, the reason says so, and games played on bear it out", async () => {
  const coach = await HAMMURABI_1978.loadCoach(readTable);
  const match = HAMMURABI_1978.start("c1463");
  for (const answer of [0, 999, 1940, 1, 0, 0, 2000, 1, 0, 0, 1960, 1, 0, 0]) match.play(answer);
  const { view, prompt } = match;
  const advice = coach.best(view, prompt);
  const [reason] = coach.explain(view, prompt, advice);
  const [, starving, feeding] =
    /starves 45 .* deposed later is \w+ (\d) in 10 this way, and \w+ (\d) in 10/.exec(reason);
  const deposed = (fed) =>
    mean(
      Array.from({ length: 100 }, (_, seed) => {
        const game = HAMMURABI_1978.start(`on ${seed}`).jumpTo("feed", view);
        game.play(fed);
        while (game.prompt) game.play(coach.best(game.view, game.prompt).action);
        return Number(game.outcome.score === 0);
      }),
    );
  expect(Math.abs(deposed(advice.action) - starving / 10)).toBeLessThan(0.15);
  expect(Math.abs(deposed(2000) - feeding / 10)).toBeLessThan(0.15);
});

describe("under the merchant's rules", async () => {
  const coach = await MERCHANT.loadCoach(readTable);
  const opening = MERCHANT.start("a").view;

  test("a middling price is bad luck for a city with land to sell, and the reason is not its grain", () => {
    const view = { ...opening, acres: 945, grain: 1900, fed: 2000 };
    const lastYear = { ...view.lastYear, immigrants: 2, yield: 4, harvest: 3780, rats: 0 };
    const after = { ...view, year: 2, population: 102, fed: 0, grain: 3790, price: 21, lastYear };
    expect(coach.describeLuck({ view, action: 945, after }, -0.1, YOU)).toBe(
      "land went to 21, when it could have gone to as much as 30, where your 945 acres would have fetched more",
    );
  });

  test("a rule of thumb is the card's rule for the position, or says that the card has none", () => {
    const thumb = (city, action) =>
      coach.ruleOfThumb(
        "land",
        [{ view: { ...opening, ...city }, prompt: { id: "sell" }, action, cost: 0.1 }],
        YOU,
      );
    const dear = CARDS.merchant.rules.find(({ id }) => id === "dear");
    const city = { year: 3, price: 27 };
    expect(thumb(city, 50)).toContain(dear.text);
    expect(thumb(city, dear.move({ ...opening, ...city }, { id: "sell" }))).toMatch(/^Keep to the card/);
  });

  test("nobody is starved for a gain within the coach's own error, and feeding them costs nothing", () => {
    const view = { ...opening, year: 9, population: 112, grain: 4115, acres: 0, price: 29 };
    expect(coach.best(view, { id: "feed" }).action).toBe(2240);
  });
});

test("the coach plants nothing where the best harvest is less than its seed", async () => {
  const parameters = { ...HAMMURABI.parameters, bestYield: 1, years: 2 };
  const barren = editionOf({ rules: "barren", rulesVersion: 1, parameters });
  const coach = await barren.loadCoach(async () => (await barren.loadSolver()).solve(() => {}));
  for (const year of [1, 2]) {
    const view = { ...barren.start("a").view, year, acres: 3000, grain: 1656, fed: 2000 };
    const advice = coach.best(view, { id: "plant" });
    expect([advice.action, ...coach.explain(view, { id: "plant" }, advice)]).toEqual([
      0,
      "An acre yields 1 on average, which is no more than its seed.",
    ]);
  }
});
