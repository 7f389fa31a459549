// Who is in a download, and which files are theirs. Nothing is compiled here.
import { existsSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { copySolution } from "../../src/check/folder.ts";
import { filesIn, scratchFolder } from "../../src/check/intake/files.ts";
import { gather } from "../../src/check/intake/gather.ts";
import { Intake } from "../../src/check/intake/submissions.ts";
import { writeFiles } from "./solutions.ts";
import { zipOf } from "./zips.ts";

const game = (mark = "") =>
  `public class Hammurabi { void playGame() {} public static void main(String[] a) {} } // ${mark}`;
const GAME = game();
const HELPER = "public class Helper {}";
const PROJECT = zipOf({ "proj/src/Hammurabi.java": GAME, "__MACOSX/proj/src/._Hammurabi.java": "\0\0" });

function scratch() {
  const folder = scratchFolder();
  onTestFinished(folder.remove);
  return folder.path;
}

/** Each student as "name #id", with their files or else why they have none. */
async function read(files, paths, options = {}) {
  const root = writeFiles(scratch(), files);
  const intake = new Intake(options);
  onTestFinished(() => intake.close());
  await intake.read(paths.map((path) => join(root, path)));
  const found = { intake, root, rows: [], folders: [], notes: [] };
  for (const { name, id, late, parts } of intake.submissions) {
    const { folder, notes = [], refusal } = await gather(parts, scratch(), options.run);
    found.rows.push(
      `${name}${id ? ` #${id}` : ""}${late ? " late" : ""}: ${refusal ?? filesIn(folder).sort().join(" ")}`,
    );
    found.folders.push(folder);
    found.notes.push(...notes);
  }
  return found;
}
const under = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [`${folder}/${path}`, text]));
const topsOf = (files) => [...new Set(Object.keys(files).map((path) => path.split("/")[0]))].sort();

const DOWNLOADS = {
  Canvas: [
    {
      "hoppergrace_LATE_12_903_my_project-2.zip": PROJECT,
      "lovelaceada_11_901_Hammurabi-1.java": GAME,
      "lovelaceada_11_902_Helper.java": HELPER,
      "lovelaceada_14_905_Hammurabi.java": GAME,
      "müllerjörg_13_text.html": "<p>Sorry</p>",
    },
    [
      "hoppergrace #12 late: proj/src/Hammurabi.java",
      "lovelaceada #11: Hammurabi.java Helper.java",
      "lovelaceada #14: Hammurabi.java",
      "müllerjörg #13: text.html",
    ],
  ],
  "Canvas, marked anonymously": [
    { "LATE_anon_aB3x9_77_Hammurabi.java": GAME, "anon_12345_78_Hammurabi.java": GAME },
    ["anon_aB3x9 late: Hammurabi.java", "anon_12345: Hammurabi.java"],
  ],
  Moodle: [
    {
      "Ada Lovelace_21_assignsubmission_file/Hammurabi.java": GAME,
      "Ada Lovelace_21_assignsubmission_onlinetext/onlinetext.html": "Hello",
      "Zoë O'Neil_22_assignsubmission_file_/work.zip": zipOf({ "inner.zip": PROJECT }),
    },
    ["Ada Lovelace #21: Hammurabi.java onlinetext.html", "Zoë O'Neil #22: proj/src/Hammurabi.java"],
  ],
  "Moodle, without folders": [
    { "Ada_21_assignsubmission_file_Hammurabi.java": GAME, "Bo_22_assignsubmission_file_w.zip": PROJECT },
    ["Ada #21: Hammurabi.java", "Bo #22: proj/src/Hammurabi.java"],
  ],
  "a folder or a zip for each": [
    { "ada/src/Hammurabi.java": GAME, "bo.zip": PROJECT, "cy/notes.txt": "", "di.rar": "Rar!" },
    ["ada: src/Hammurabi.java", "bo: proj/src/Hammurabi.java", "cy: notes.txt", "di: di.rar"],
  ],
  "renamed files": [
    { "ada_Hammurabi.java": GAME, "ada_Helper.java": HELPER, "bo.java": GAME },
    ["ada: ada_Hammurabi.java ada_Helper.java", "bo: bo.java"],
  ],
};

describe.each(Object.entries(DOWNLOADS))("a class from %s", (_name, [files, rows]) => {
  const cluttered = {
    ...under("week 3/all", files),
    "__MACOSX/._week 3": "\0",
    "week 3/all/.DS_Store": "\0",
  };
  it.each([
    ["a zip", { "d.zip": zipOf(files) }, ["d.zip"]],
    ["a folder", under("d", files), ["d"]],
    ["a zip with folders around it", { "d.zip": zipOf(cluttered) }, ["d.zip"]],
    ["a shell's list", { ...files, "__MACOSX/a": "" }, [...topsOf(files), "__MACOSX"]],
  ])("is read as %s", async (_form, laidOut, paths) => {
    expect((await read(laidOut, paths)).rows).toEqual(rows);
  });
});

it("names GitHub Classroom's students by their logins, even one who wrote nothing", async () => {
  const files = under("hw-1-submissions", { "hw-1-ada-l/src/Hammurabi.java": GAME, "hw-1-bo/README.md": "" });
  expect((await read(files, ["hw-1-submissions"])).rows).toEqual([
    "ada-l #ada-l: src/Hammurabi.java",
    "bo #bo: README.md",
  ]);
});

it("is not misled by a surname like a class, a class that is not public, or the teacher's own solution", async () => {
  const files = under("d", {
    "mainajo_1_7_Main.java": GAME.replace("Hammurabi", "Main"),
    "mainajo_1_8_Helper.java": "class Helper {}",
  });
  const jo = "mainajo #1: Helper.java Main.java";
  expect((await read(files, ["d"])).rows).toEqual([jo]);
  expect((await read({ ...files, "d/Hammurabi.java": GAME }, ["d"])).rows).toEqual([
    "Hammurabi: Hammurabi.java",
    jo,
  ]);
});

it("takes two sections' downloads together, and a class of one", async () => {
  const files = {
    "a.zip": zipOf({ "ada_1_9_Hammurabi.java": GAME }),
    "b.zip": zipOf({ "bo_2_8_Hammurabi.java": GAME }),
  };
  expect((await read(files, ["a.zip", "b.zip"])).rows).toEqual([
    "ada #1: Hammurabi.java",
    "bo #2: Hammurabi.java",
  ]);
});

it.each([
  ["an old copy", { "Hammurabi/Hammurabi.java": GAME, "Hammurabi copy/Hammurabi.java": GAME }],
  [
    "a copy beside its file",
    { "Hammurabi.java": GAME, "Hammurabi copy.java": GAME, "a.zip": PROJECT, "b.zip": PROJECT },
  ],
  ["a copy under docs", { "src/Hammurabi.java": GAME, "docs/Hammurabi.java": GAME }],
  ["two packages", { "src/a/Hammurabi.java": GAME, "src/b/Hammurabi.java": GAME }],
  ["files with dates", { "Hammurabi.java": GAME, "log_2024_01_a.txt": "", "log_2024_02_a.txt": "" }],
  ["dated files beside its folder", { "game/Hammurabi.java": GAME, "IMG_2024_01_a.png": "" }],
])("takes a folder with %s for one solution, where it lies", async (_what, files) => {
  const { folders, root } = await read(under("mine", files), ["mine"]);
  expect(folders).toEqual([join(root, "mine")]);
});

it("takes a solution's own files together, and says what it leaves out", async () => {
  const files = under("mine", { "Hammurabi.java": GAME, "Helper.java": HELPER, "notes.txt": "" });
  const { rows, intake, root } = await read(files, Object.keys(files));
  expect([rows, intake.leftOut]).toEqual([
    ["mine: Hammurabi.java Helper.java"],
    [join(root, "mine/notes.txt")],
  ]);
});

it("splits what is not plainly a class only when told to", async () => {
  const files = under("d", { "Hammurabi_ada.java": GAME, "Hammurabi - bo.java": GAME });
  expect((await read(files, ["d"])).rows).toHaveLength(1);
  expect((await read(files, ["d"], { holds: "class" })).rows).toEqual([
    "bo: Hammurabi - bo.java",
    "ada: Hammurabi_ada.java",
  ]);
  const two = { "d/ada/Hammurabi.java": GAME, "d/bo/Hammurabi.java": GAME };
  expect((await read(two, ["d"], { holds: "solution" })).rows).toHaveLength(1);
});

it("takes the later of two uploads, and says so", async () => {
  const files = { "d/ada_1_100_Hammurabi-1.java": game("new"), "d/ada_1_99_Hammurabi.java": game("old") };
  const { folders, notes } = await read(files, ["d"]);
  expect(readFileSync(join(folders[0], "Hammurabi.java"), "utf8")).toBe(game("new"));
  expect(notes).toEqual(["ada_1_99_Hammurabi.java was passed over for a later Hammurabi.java."]);
});

it("finds where a command runs in each student's work", async () => {
  const files = under("d", {
    "ada_1_9_game-1.py": "",
    "bo_2_8_w.zip": zipOf({ "w/code/game.py": "", "w/x.txt": "" }),
  });
  expect((await read(files, ["d"], { run: "python3 ./game.py" })).rows).toEqual([
    "ada #1: game.py",
    "bo #2: game.py",
  ]);
});

describe.each([
  ["a path that leads up", zipOf({ "a/../../Hammurabi.java": GAME }), "reaches outside its folder"],
  ["backslashes that lead up", zipOf({ "..\\Hammurabi.java": GAME }), "reaches outside its folder"],
  ["an absolute path", zipOf({ "/Hammurabi.java": GAME }), "reaches outside its folder"],
  [
    "a link that leads out",
    zipOf({ "a/link": { text: "../../x", mode: 0o120777 } }),
    "reaches outside its folder",
  ],
  ["too much in it", zipOf({ a: { text: "0", size: 2 ** 31 } }), /would take over [\d,]+ MB/],
  ["more in it than it says", zipOf({ a: { text: "0".repeat(1e6), size: 9 } }), "too many bytes"],
  ["a password", zipOf({ a: { text: "0", flags: 1 } }), "needs a password"],
  ["a changed byte", zipOf({ a: { text: "0", crc: 1 } }), "it is damaged"],
  ["its end missing", PROJECT.subarray(0, 150), "cut short, or not a zip"],
])("an archive with %s", (_what, bad, reason) => {
  it("is refused", async () => {
    await expect(read({ "d.zip": bad }, ["d.zip"])).rejects.toThrow(reason);
  });

  it("costs only its owner", async () => {
    const { rows } = await read({ "d.zip": zipOf({ "ada_1_9_w.zip": bad, "bo_2_8_w.zip": PROJECT }) }, [
      "d.zip",
    ]);
    expect(rows).toEqual([expect.stringMatching(reason), "bo #2: proj/src/Hammurabi.java"]);
  });
});

it("charges files that cannot lie side by side to their owner alone", async () => {
  const files = under("d", {
    "Ada_1_assignsubmission_file/a": "",
    "Ada_1_assignsubmission_onlinetext/a/b": "",
    "Bo_2_assignsubmission_file/Hammurabi.java": GAME,
  });
  expect((await read(files, ["d"])).rows).toEqual([
    expect.stringContaining("cannot be read"),
    "Bo #2: Hammurabi.java",
  ]);
});

it("shows a confined solution its own libraries, but not where a link of that name leads", async () => {
  const root = writeFiles(scratch(), { "ada/node_modules/a.js": "", "bo/Hammurabi.java": GAME });
  symlinkSync(join(root, "bo"), join(root, "ada/venv"), "junction");
  const { confinement } = await copySolution(join(root, "ada"), scratch());
  expect(confinement.readable).toEqual([join(root, "ada/node_modules")]);
});

it("stops at zips in zips, and removes what it unpacked", async () => {
  const nested = [1, 2, 3].reduce((inner) => zipOf({ "z.zip": inner }), PROJECT);
  const { rows, intake } = await read({ "d.zip": zipOf({ "ada_1_9_w.zip": nested }) }, ["d.zip"]);
  expect(rows).toEqual([expect.stringContaining("more than 3 deep")]);
  const { path } = intake.submissions[0].parts[0];
  expect([existsSync(path), intake.close(), existsSync(path)]).toEqual([true, undefined, false]);
});
