import { describe, expect, test } from "vitest";
import { playOut } from "../../../engine/bots.ts";
import { rulingOf } from "../../../engine/card.ts";
import { stepsOf } from "../../../engine/replay.ts";
import { legalActions, spell } from "../actions.ts";
import { quotaOn } from "../calendar.ts";
import { SCRAP, SPRINT } from "../editions.ts";
import { warningFor } from "../warnings.ts";

const PROMPT = { id: "command" };
const CARDS = new Map([
  [SCRAP, await SCRAP.loadCard()],
  [SPRINT, await SPRINT.loadCard()],
]);
const WEATHER = { C: "Clear", F: "Flooded", S: "Stormy", E: "Eclipsed" };

describe.each([SCRAP, SPRINT])("the card for $rules", (edition) => {
  const { rules } = CARDS.get(edition);
  const botOf = (kept) => (view, prompt, random) => {
    const ruling = rulingOf(kept, view, prompt);
    return ruling ? spell(ruling.action) : edition.bots.careful(view, prompt, random);
  };
  const meanOf = (bot, games) =>
    Array.from({ length: games }, (_, game) => playOut(edition, `card-${game}`, bot).outcome.score).reduce(
      (sum, score) => sum + score / games,
      0,
    );

  test("has at most seven rules of at most 30 words, tied both ways", () => {
    expect(rules.length).toBeLessThanOrEqual(7);
    for (const { id, text, paysWith = [] } of rules) {
      expect(text.split(" ").length, text).toBeLessThanOrEqual(30);
      for (const other of paysWith) expect(rules.find((rule) => rule.id === other).paysWith).toContain(id);
    }
  });

  test("always speaks, in anyone's game, with a move that is legal and is not asked about", () => {
    const erratic = (view, prompt, random) =>
      (random() < 0.15 ? edition.bots.random : botOf(rules))(view, prompt, random);
    const views = Array.from({ length: 60 }, (_, game) => stepsOf(playOut(edition, `any-${game}`, erratic)))
      .flat()
      .map(({ view }) => view);
    const spoken = new Set();
    for (const view of views) {
      const { rule, action } = rulingOf(rules, view, PROMPT);
      spoken.add(rule);
      expect(warningFor(view, action), JSON.stringify(view)).toBeNull();
      const legal = legalActions(view).map(spell);
      const moves = rules.flatMap((each) => each.move(view, PROMPT) ?? []).map(spell);
      expect(moves.filter((move) => !legal.includes(move))).toEqual([]);
    }
    expect(spoken.size).toBe(rules.length);
  });

  test("every part of it finishes a game, with the plain bot for the rest", () => {
    for (let part = 0; part < 2 ** rules.length; part++) {
      const kept = rules.filter((_, index) => part & (1 << index));
      expect(playOut(edition, `part-${part}`, botOf(kept), 5000).outcome).not.toBeNull();
    }
  });

  test("scores about one and a half times what the plain bot does", () => {
    expect(meanOf(botOf(rules), 300)).toBeGreaterThan(1.45 * meanOf(botOf([]), 300));
  });
});

/** `sky` has a letter for each site's weather, and `owned` counts items from the cheapest. */
function decided(edition, { day = 1, sky = "", owned = 0, ...changes }) {
  const { view } = edition.start("a");
  const locations = view.locations.map((place, index) => ({
    ...place,
    ...(index > 0 && {
      weather: WEATHER[sky[index - 1] ?? "C"],
      survival: changes.survival ?? 50,
      maxScrap: 80,
    }),
  }));
  const items = view.store.slice(0, owned).map(({ name }) => name);
  const calendar = { day, daysLeft: 4 - ((day - 1) % 4), quota: quotaOn(edition.parameters, day) };
  const position = { ...view, ...calendar, locations, items, ...changes };
  const { rule, action } = rulingOf(CARDS.get(edition).rules, position, PROMPT);
  return `${rule.id}: ${spell(action)}`;
}

const landed = { phase: "landed", location: "Reactor" };

test.each([
  [{ day: 12, balance: 5000 }, "quota: start"],
  [{ day: 8, balance: 399 }, "quota: start"],
  [{ day: 8, balance: 509, owned: 3 }, "free: route Reactor"],
  [{ day: 8, balance: 510, owned: 3 }, "fees: route Shipwreck"],
  [{ day: 9, balance: 249, cargo: 750 }, "cash: start"],
  [{ day: 10, balance: 249, cargo: 750 }, "fees: route Shipwreck"],
  [{}, "items: buy Flashlight"],
  [{ day: 5, balance: 310, owned: 1 }, "items: buy Magnet"],
  [{ day: 5, balance: 309, owned: 1, sky: "CCCE" }, "fees: route Vault"],
  [{ day: 9, balance: 559, owned: 2 }, "fees: route Vault"],
  [{ day: 11, balance: 250 }, "fees: route Vault"],
  [{ day: 2, owned: 1 }, "free: route Scrapyard"],
  [{ day: 2, owned: 1, sky: "FS" }, "free: route Scrapyard"],
  [{ ...landed, day: 2, cargo: 333 }, "all: send 4"],
  [{ ...landed, day: 2, cargo: 334 }, "keep: send 3"],
  [{ ...landed, day: 7, robots: 1, cargo: 200 }, "keep: send 1"],
  [{ ...landed, day: 7, robots: 1, cargo: 199 }, "keep: leave"],
])("sprint, %j: %s", (changes, ruling) => expect(decided(SPRINT, changes)).toBe(ruling));

test.each([
  [{ day: 4, balance: 149 }, "quota: start"],
  [{ day: 4, balance: 150, sky: "FSF" }, "free: route Reactor"],
  [{ day: 2, balance: 135 }, "items: buy Flashlight"],
  [{ day: 3, balance: 900 }, "free: route Scrapyard"],
  [{ day: 3, balance: 900, owned: 2, sky: "CCCCCF" }, "fees: route Shipwreck"],
  [{ day: 3, balance: 900, owned: 5, sky: "CCCCCF" }, "rich: route Abyss"],
  [{ day: 3, balance: 479, owned: 5, sky: "CCCSSE" }, "rich: route Shipwreck"],
  [{ ...landed, survival: 35 }, "all: send 4"],
  [{ ...landed, survival: 34 }, "keep: send 3"],
  [{ ...landed, day: 3, robots: 1, cargo: 99 }, "keep: send 1"],
  [{ ...landed, day: 3, robots: 1, cargo: 100 }, "keep: leave"],
])("standard, %j: %s", (changes, ruling) => expect(decided(SCRAP, changes)).toBe(ruling));
