import { describe, expect, it } from "vitest";
import { playOut } from "../engine/bots.ts";
import { gameLink, playLink } from "../engine/links.ts";
import { replay } from "../engine/replay.ts";
import { writeSave } from "../engine/save.ts";
import { CATALOG } from "../games/catalog.ts";
import { HAMMURABI } from "../games/hammurabi/editions.ts";
import { HURKLE } from "../games/hurkle/editions.ts";
import { entrantsAmong, inFile } from "./handed-in.ts";
import { writeHistory } from "./history-file.ts";
import { intervalsOf } from "./ranking.ts";

let second = 10;
function by(match, marks = {}) {
  Object.assign(match.marks, { savedAt: `2026-05-01T10:00:${second++}.000Z` }, marks);
  return match;
}
const reign = (marks) => by(playOut(HAMMURABI, "class"), marks);
const hunt = (marks, moves = ["0", "1", "2"]) => by(replay(HURKLE, "h3", moves), marks);
const linkTo = (match) => `https://school.example/hindsight/${gameLink("replay", match)}`;

/** The names that stand, and then what was skipped. */
function read(...files) {
  const items = files.flatMap(([name, text]) => [...inFile(name, [name], Buffer.from(text), CATALOG)]);
  const { entrants, skipped } = entrantsAmong(items);
  return [
    ...entrants.map(({ name }) => name),
    ...skipped.map(({ source, reason }) => `${source}: ${reason}`),
  ];
}

describe("links as they are handed in", () => {
  const [A, B] = [reign(), reign()].map(linkTo);
  const wrapped = (link, margin) => link.match(/.{1,30}/g).join(`\r\n${margin}`);
  const NAMELESS = ["list, line 1", "list, line 2"];

  it.each([
    ["after a colon", `Ada Smith: ${A}\nBo: ${B}`, ["Ada Smith", "Bo"]],
    ["in rows without a header", `Ada,${A},7b\n7b;Bo;${B}`, ["Ada", "Bo"]],
    ["in quoted rows", `"Smith, Ada","${A}"\n"${B}","Bo"`, ["Smith, Ada", "Bo"]],
    ["before the name", `${A} - Ada\n${B} (Bo)`, ["Ada", "Bo"]],
    ["in sentences", `${A}.\n(${B})`, NAMELESS],
    ["in a list", `- Ada L.: ${A}\r\n2. Bo\t${B}`, ["Ada L.", "Bo"]],
    ["in a chat", `[01/05/2026, 10:22] Ada: ${A}\n1/5/26, 9:03 PM - Bo: ${B}`, ["Ada", "Bo"]],
    ["under the name", `Ada\n${A}\n\nBo Chen\n${B}`, ["Ada", "Bo Chen"]],
    ["on one line", `Ada: ${A}, Bo: ${B}`, ["Ada", "Bo"]],
    ["broken by a mail", `Ada <${wrapped(A, "")}>\nThanks\nBo ${B}`, ["Ada", "Bo"]],
    ["in a quoted mail", `> ${wrapped(A, "> ")}`, ["list"]],
    ["behind a mail filter", `Ada: https://filter.example/?url=${encodeURIComponent(A)}&data=05`, ["Ada"]],
    ["in a web page", `<p>Ada: <a href="${A.replaceAll("&", "&amp;")}">my game</a></p>`, ["Ada"]],
    [
      "in a form's sheet",
      `Timestamp,Username,Class name,Your name,Link\n2026/05/01,a@x.org,Blue,"Smith, Ada",${A}\n2026/05/01,b@x.org,Blue,,"Here: ${B}"`,
      ["Smith, Ada", "b@x.org"],
    ],
    [
      "in a sheet with a title",
      `Student games;;\n\nFirst name;Surname;Link\nada;smith;${A}\n;;\nBo;Chen;${B}\nCy;Day;sorry`,
      ["ada smith", "Bo Chen", "list, row 7 (Cy Day): It holds no link."],
    ],
    [
      "cut short",
      `Ada: ${A.slice(0, -3)}\nBo: ${B}`,
      ["Bo", expect.stringMatching(/^list, line 1 \(Ada\).*cut short/)],
    ],
    ["to a seed", playLink(hunt()), [expect.stringContaining("no moves")]],
  ])("%s", (_how, text, expected) => expect(read(["list", text])).toEqual(expected));

  it("takes a name beside the link before the one on the game, but no sentence", () => {
    const text = `Ben: ${linkTo(reign({ player: "Ada" }))}\nHere it is: ${linkTo(reign({ player: "Cy" }))}\nMonday\n${linkTo(reign({ player: "Di" }))}`;
    expect(read(["list", text])).toEqual(["Ben", "Cy", "Di"]);
  });

  it("names a workbook and an older encoding for what they are", () => {
    expect(read(["a.xlsx", "PK\x03\x04"], ["b.csv", Buffer.from(`Zoë,${A}`, "latin1")])).toEqual([
      expect.stringContaining("save the sheet as CSV"),
      expect.stringContaining("UTF-8"),
    ]);
  });
});

describe("a student stands once", () => {
  it("with her link twice and her save", () => {
    const game = hunt({ player: "Ada" });
    expect(
      read(
        ["list", `${linkTo(game)}\nada: ${linkTo(game)}\nAda: ${linkTo(game)}`],
        ["save", writeSave(game)],
      ),
    ).toEqual(["ada"]);
  });

  it("by her first try, and another game under her name is set aside", () => {
    const [later, first] = [hunt({ player: "ada", practice: true }, ["10"]), hunt({ player: "Ada" })];
    expect(read(["ben", writeSave(later)], ["ada", writeSave(first)])).toEqual([
      "Ada",
      'ben: ada has an earlier game on seed "h3", which stands.',
    ]);
  });

  it("in a history without a name, which holds a second try", () => {
    expect(read(["bo", writeHistory([hunt(), hunt({ practice: true }, ["10"])])])).toEqual([
      "bo",
      expect.stringContaining("earlier game"),
    ]);
  });

  it("and two people stay two, with the same moves and the same name of file", () => {
    expect(read(["game", writeSave(hunt())], ["game", writeSave(hunt())])).toEqual(["game", "game (2)"]);
  });

  it("and a copy of another's file is named", () => {
    const text = writeSave(hunt());
    expect(read(["ada", text], ["ben", text])).toEqual(["ada", "ben: It is the very same game as ada."]);
  });
});

describe("intervals", () => {
  it("are Student's for one player, and the whole scale while nobody has two games", () => {
    // The standard error is 5.77, and t is 4.303.
    expect(intervalsOf([[40, 50, 60]])).toEqual([[25.2, 74.8]]);
    expect(intervalsOf([[40], [60]])).toEqual([
      [0, 100],
      [0, 100],
    ]);
  });

  it("are not sure of a class whose games were all perfect", () => {
    expect(intervalsOf(Array(2).fill(Array(5).fill(100)))[0]).toEqual([88.9, 100]);
  });

  it("borrow the class's spread for equal ratings, or a single game", () => {
    const [, even, single] = intervalsOf([[40, 50, 60], [70, 70, 70], [50]]);
    expect([even, single]).toEqual([
      [58.7, 81.3],
      [27.5, 72.5],
    ]);
  });
});
