import { join } from "node:path";
import { expect, it } from "vitest";
import { asInput, COMMAND, ROOT, User } from "./support/command.ts";
import { need } from "./support/tools.ts";

const example = (name) => join(ROOT, "examples", name);

it("tyrant.js beats the steward", () => {
  const call = [
    "simulate",
    "hammurabi",
    "--bot",
    "steward",
    "--bot",
    example("tyrant.js"),
    "--seed",
    "a",
    "--json",
  ];
  expect(JSON.parse(new User().run(call).stdout).bots[1].difference.interval[0]).toBeGreaterThan(0.5);
});

it("bazaar.js adds a place that salvages and buys", () => {
  const moves = ["route bazaar", "start", "sell", "send 3", "sell", "hint"];
  const { status, stdout } = new User().exec(process.execPath, [example("bazaar.js"), "2"], asInput(moves));
  const [, cargo, paid] =
    /Welcome to the Bazaar.*empty hold.*You sell \$(\d+) worth of scrap for \$(\d+).*not solved/s.exec(
      stdout,
    );
  expect([status, +paid]).toEqual([0, Math.floor(cargo * 0.8)]);
});

it("halving.py wins 7 in 11 over --json", async (test) => {
  const python = await need("Python", test);
  const { stdout } = new User().exec(python, [example("halving.py"), process.execPath, COMMAND]);
  expect(Math.abs(/in (\d+) of 1000/.exec(stdout)[1] / 1000 - 7 / 11)).toBeLessThan(0.05);
});
