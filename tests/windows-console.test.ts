// Windows shows a console for a program that is started detached or not hidden. These tests pose as Windows, and
// look at how programs are started.
import { spawn } from "node:child_process";
import { createServer } from "node:http";
import { afterAll, beforeAll, beforeEach, expect, it, onTestFinished, vi } from "vitest";

vi.mock("node:child_process", async (original) => {
  const real = await original();
  return { ...real, spawn: vi.fn(() => real.spawn(process.execPath, ["--version"])) };
});
vi.mock("node:http", async (original) => {
  const real = await original();
  return { ...real, createServer: vi.fn(real.createServer) };
});
vi.mock("../src/node/io/screen.ts");

const { platform } = process;
beforeAll(() => void Object.defineProperty(process, "platform", { value: "win32" }));
afterAll(() => void Object.defineProperty(process, "platform", { value: platform }));
beforeEach(() => void spawn.mockClear());

const unseen = expect.objectContaining({ detached: false, windowsHide: true });

it("opens the browser without a console", async () => {
  const { serve } = await import("../src/terminal/commands/web.ts");
  await serve({ port: 0 });
  onTestFinished(() => void createServer.mock.results[0].value.close());
  expect(spawn).toHaveBeenCalledExactlyOnceWith("cmd", expect.any(Array), unseen);
});

it("starts a bot or a solution without a console", async () => {
  const { Program } = await import("../src/node/programs/program.ts");
  await new Program(["python", "bot.py"]).ended;
  expect(spawn).toHaveBeenCalledExactlyOnceWith("python", ["bot.py"], unseen);
});
