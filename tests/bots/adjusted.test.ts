import { expect, it } from "vitest";
import { userWith } from "./support.ts";

const json = (user, call) => JSON.parse(user.run(`${call} --seed s --json`).stdout);
const width = ({ interval: [low, high] }) => high - low;

it("takes all the luck out of best play in Hurkle, which finds 7 in 11", () => {
  const [halving, random] = json(
    userWith({}),
    "simulate hurkle --bot halving --bot random --games 300 --adjust",
  ).bots;
  expect(halving.adjusted.meanScore).toBeCloseTo(7 / 11, 9);
  expect(halving.meanScore).not.toBeCloseTo(7 / 11, 3);
  expect(width(random.difference.adjusted)).toBeLessThan(width(random.difference) / 2);
});

it("ranks a league on the simulator's adjusted mean, for any number of workers", () => {
  const user = userWith({});
  const { entries } = json(user, "league scrap --rules sprint careful random --games 100 --workers 2");
  const [{ adjusted, meanScore }] = json(
    user,
    "simulate scrap --rules sprint --bot careful --games 100 --adjust --workers 1",
  ).bots;
  expect(entries[0]).toMatchObject({
    name: "careful",
    meanScore,
    adjusted: { meanScore: expect.closeTo(adjusted.meanScore, 3) },
  });
  expect(width(entries[0].adjusted)).toBeLessThan(width(entries[0]) / 1.5);
});

it("gives nothing to a bot that fails the games in which it was unlucky", () => {
  const halving = (giveUp) => `export default ({ guesses }) => {
    let [low, high] = [0, 10];
    for (const { at, hint } of guesses) hint === "right" ? (low = at + 1) : (high = at - 1);
    return ${giveUp} ? "no" : (low + high) >> 1;
  };`;
  // With one guess left and two places, the last guess would still win half the time.
  const user = userWith({ "a.mjs": halving(false), "b.mjs": halving("guesses.length === 2 && high > low") });
  const [honest, quitter] = json(user, "league hurkle a.mjs b.mjs --games 400 --trust").entries;
  expect([honest.name, quitter.rank]).toEqual(["a", 2]);
  const [low, high] = quitter.adjusted.interval;
  // It finds the Hurkle only with its first two guesses.
  expect([low < 3 / 11, 3 / 11 < high]).toEqual([true, true]);
});

it("has no adjusted mean under rules that the coach cannot solve", () => {
  const user = userWith({ "long.json": '{"game":"scrap","quotaGrowth":1}' });
  expect(
    json(user, "simulate scrap --rules long.json --bot random --games 5 --adjust").bots[0].adjusted,
  ).toBeNull();
  expect(json(user, "league scrap --rules long.json random --games 5").entries[0].adjusted).toBeNull();
});
