import { expect, test } from "vitest";
import { Session } from "../../engine/session.ts";
import { findRules } from "../catalog.ts";
import { converse } from "../conversations.ts";
import { SCRAP, SPRINT } from "./editions.ts";

/** Types these lines, and says `sure` to every question. */
async function type(lines, sure = true, match = SCRAP.start("a")) {
  const heard = { questions: [], suggestions: [], refusals: [], notes: [], moved: 0 };
  converse(new Session(match), {
    async read({ suggestion, notes }) {
      heard.suggestions.push(suggestion);
      heard.notes.push(...notes);
      return lines.shift() ?? null;
    },
    confirm: async (warning) => heard.questions.push(warning) && sure,
    say() {},
    refuse: (reason) => heard.refusals.push(reason),
    moved: () => heard.moved++,
  });
  await match.playGame();
  return { match, ...heard };
}

const IDLE_DAY = ["start", "leave"];

test("a hopeless game suggests giving up, which ends it unasked with ordinary moves", async () => {
  const { match, questions, suggestions, moved } = await type([
    ...IDLE_DAY,
    ...IDLE_DAY,
    "start",
    "Give  UP",
  ]);
  expect(suggestions.at(-1)).toBe("give up");
  expect(questions).toEqual([expect.stringMatching(/^Today is the last day to salvage/)]);
  expect([match.moves, match.outcome.score, moved]).toEqual([Array(4).fill(IDLE_DAY).flat(), 4, 6]);
});

test("giving up while there is hope is asked about, and sells the cargo", async () => {
  const lines = ["route scrapyard", "start", "send 1", "give up"];
  expect((await type([...lines], false)).match.moves.length).toBe(3);
  const { match, questions } = await type(lines);
  expect(questions).toEqual([expect.stringMatching(/^Giving up/)]);
  expect([match.outcome.score, match.cargo, match.balance > 50]).toEqual([4, 0, true]);
});

test("giving up is refused to one who has the quota", async () => {
  const match = SCRAP.start("a");
  match.cashIn(0, 100);
  expect((await type(["give up"], true, match)).refusals).toEqual([
    expect.stringContaining("enough for this quota"),
  ]);
});

test("an unaided player is told no next step", async () => {
  const match = SCRAP.start("a");
  match.marks.unaided = true;
  expect((await type([], true, match)).notes).toEqual([]);
  expect((await type([])).notes).toHaveLength(2);
});

test("Enter is the card's move, and neither endorses nor undoes a route of the player's own", async () => {
  const { suggestions } = await type(["buy flashlight", "route vault"], true, SPRINT.start("a"));
  expect(suggestions).toEqual([
    "buy Flashlight",
    expect.stringMatching(/^route (Reactor|Scrapyard)$/),
    undefined,
  ]);
});

test("under a rules file only leaving Home is suggested, and the notes say what can be typed", async () => {
  const match = findRules("scrap", { game: "scrap", quota: 100 }).start("a");
  const { suggestions, notes } = await type(["start", "leave", "route foundry", "start"], true, match);
  expect(suggestions).toEqual([undefined, "leave", undefined, undefined, undefined]);
  expect(notes.at(-1).text).toMatch(/^"send N" sends robots/);
});
