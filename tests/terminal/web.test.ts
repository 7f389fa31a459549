import { request } from "node:http";
import { expect, it } from "vitest";
import { eventually, User } from "../support/command.ts";

async function serve(user) {
  const server = user.start("web --port 0 --no-open");
  await eventually(() => expect(server.stdout).toMatch(/http:\/\/127\.0\.0\.1:\d+\//));
  return /:(\d+)\//.exec(server.stdout)[1];
}

/** `fetch` would tidy the path before sending it. */
function statusOf(port, path, options = {}) {
  return new Promise((resolve, reject) => {
    request({ host: "127.0.0.1", port, path, ...options }, (response) =>
      resolve(response.resume().statusCode),
    )
      .on("error", reject)
      .end();
  });
}

it("serves the app's files and nothing else", async () => {
  const port = await serve(new User());
  const outside = [
    "/../node/index.js",
    "/%2e%2e/node/index.js",
    "/..%2f..%2fpackage.json",
    "/..\\node\\index.js",
    "/%",
    "/%00",
  ];
  for (const path of outside) expect(await statusOf(port, path), path).toBe(404);
  expect(await statusOf(port, "/", { method: "POST" })).toBe(405);
  expect(await statusOf(port, "/", { headers: { range: "bytes=9-1" } })).toBe(200);
  expect(await (await fetch(`http://127.0.0.1:${port}/`)).text()).toContain("<title>Hindsight");
});

it("says so when the port is taken, and does not move to another", async () => {
  const user = new User();
  const port = await serve(user);
  expect(user.run(`web --port ${port} --no-open`)).toEqual({
    status: 1,
    stdout: "",
    stderr: expect.stringContaining(`Port ${port} is already in use`),
  });
});
