import { existsSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { playOut } from "../../src/engine/bots.ts";
import { rulingOf } from "../../src/engine/card.ts";
import { stepsOf } from "../../src/engine/replay.ts";
import { grouped } from "../../src/engine/wording.ts";
import { EDITIONS } from "../../src/games/index.ts";
import { User } from "../support/command.ts";

it("goes from the menu through a game and its review to another game", async () => {
  const user = new User();
  const terminal = user.terminal("");
  await terminal.answer("Type a number or a name", "more");
  await terminal.answer("Type a number or a name", "ham");
  // Enter alone takes each suggestion.
  await terminal.see("Hammurabi, seed ");
  await terminal.see("commands");
  const { rules } = await EDITIONS[0].loadCard();
  const suggested = playOut(
    EDITIONS[0],
    /Hammurabi, seed (\S+)/.exec(terminal.text)[1],
    (view, prompt) => rulingOf(rules, view, prompt).action,
  );
  // A question with one possible answer is not asked.
  for (const { action } of stepsOf(suggested).filter(({ prompt }) => prompt.max > 0))
    await terminal.answer(`? [${grouped(action)}] `, "");
  await terminal.see(`You are ${suggested.outcome.verdict}`);
  await terminal.answer("luck? [Y/n]", "");
  await terminal.see("Best play averages");
  await terminal.answer("Play again? [y/N]", "y");
  await terminal.answer("shall you buy?", "exit");
  expect(await terminal.exit).toBe(0);
  expect(user.history("finished")).toMatchObject([{ moves: suggested.moves }]);
});

it("does not ask a question that has one answer, and says why the card suggests what it does", async () => {
  const user = new User();
  const terminal = user.terminal("play hammurabi --seed r1");
  await terminal.answer("shall you buy?", "0");
  await terminal.answer("shall you sell?", "1000");
  await terminal.answer("Do it anyway?", "y");
  await terminal.see("The strategy card: In year 1");
  await terminal.answer("feed the people? [1,600]", "all");
  await terminal.answer("shall you buy?", "0");
  await terminal.answer("feed the people?", "exit");
  expect(await terminal.exit).toBe(0);
  expect(terminal.text).not.toMatch(/shall you plant|sell up to 0/);
  expect(user.history("playing")).toMatchObject([{ moves: ["0", "1000", "2000", "0", "0", "0"] }]);
});

it("asks for a yes before a move that must lose, and makes none on a no", async () => {
  const user = new User();
  const terminal = user.terminal("play hammurabi --seed 1");
  await terminal.answer("shall you buy?", "147");
  await terminal.see("no grain for 100 of your 100 subjects");
  await terminal.answer("[y/N]", "");
  await terminal.see("shall you buy?");
  expect(existsSync(user.home)).toBe(false);
  terminal.press("147\r");
  await terminal.answer("[y/N]", "yes");
  await terminal.see("feed the people?");
  expect(user.history("playing")).toMatchObject([{ moves: ["147"] }]);
});

it("completes commands and names with Tab, and recalls lines with Up", async () => {
  const terminal = new User().terminal("play scrap");
  await terminal.see("Command? [");
  await terminal.see("] ");
  terminal.press("rou\t");
  await terminal.see("route ");
  terminal.press("va\t");
  await terminal.answer("ult", "");
  await terminal.see("Route set to Vault");
  await terminal.answer("Command?", "route home");
  await terminal.answer("Route set to Home", "\u001b[A\u001b[A");
  await terminal.see("Route set to Vault");
  expect(terminal.text).toContain("route vault");
});

it.each([
  ["Ctrl-C", "\u0003", 130],
  ["Ctrl-D", "\u0004", 0],
])("ends cleanly on %s", async (_name, key, status) => {
  const terminal = new User().terminal("play scrap");
  await terminal.see("Command?");
  terminal.press(key);
  expect(await terminal.exit).toBe(status);
  expect(terminal.text).not.toMatch(/Error|\n +at /);
});

it.each([
  [undefined, true],
  ["1", false],
])("with NO_COLOR as %s, colours: %s", async (value, coloured) => {
  const user = new User();
  if (value) user.env.NO_COLOR = value;
  const terminal = user.terminal("play hurkle");
  await terminal.answer("guess?", "11");
  await terminal.see("off the line");
  expect(terminal.raw.includes("\u001b[31m")).toBe(coloured);
});

it.each(["hammurabi", "scrap"])("wraps %s to a narrow window", async (game) => {
  const terminal = new User().terminal(`play ${game} --seed 1`, 40);
  await terminal.answer("] ", "help");
  await terminal.see("letters");
  const lines = terminal.text.split("\n").filter((text) => !text.endsWith("help"));
  expect(lines.length).toBeGreaterThan(30);
  expect(lines.filter((text) => text.length > 40)).toEqual([]);
});

describe.skipIf(process.platform === "win32")("under a Unix shell", () => {
  it("stops on Ctrl-Z together with the program that started it, and goes on after fg", async () => {
    const shell = new User().shell();
    await shell.answer("shell> ", `sh -c '"$NODE" "$COMMAND" play hurkle --seed demo; true'`);
    await shell.see("guess?");
    shell.press("st");
    await shell.see("st");
    shell.press("\u001a");
    await shell.see("Stopped");
    await shell.answer("shell> ", "fg");
    await shell.see("guess?");
    shell.press("at\t");
    await shell.see("us");
  });

  it("leaves the terminal as it was when it is ended after a move", async () => {
    const game = `sh -c 'echo "pid $$."; exec "$NODE" "$COMMAND" play hurkle --seed demo'`;
    const shell = new User().shell(`${game}; stty -a`);
    await shell.answer("guess?", "5");
    await shell.see("guess?");
    process.kill(Number(/pid (\d+)\./.exec(shell.text)[1]), "SIGTERM");
    await shell.see("echoe");
    expect(shell.text).toMatch(/ icanon .* echo /s);
  });

  it("erases with Backspace on a dumb terminal", async () => {
    const user = new User();
    user.env.TERM = "dumb";
    const terminal = user.terminal("play hurkle --seed demo");
    await terminal.answer("guess?", "55\u007f");
    await terminal.see("guess?");
    expect(user.history("playing")).toMatchObject([{ moves: ["5"] }]);
  });
});
