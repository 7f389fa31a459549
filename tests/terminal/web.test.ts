import { once } from "node:events";
import { cpSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { expect, it } from "vitest";
import { addressesOf } from "../../src/terminal/io/addresses.ts";
import { eventually, ROOT, User } from "../support/command.ts";

async function serve(user, command) {
  const server = user.start("web --port 0 --no-open", command);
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
  expect(await statusOf(port, "/", { method: "POST" })).toBe(404);
  expect(await statusOf(port, "/", { headers: { range: "bytes=9-1" } })).toBe(200);
  expect(await statusOf(port, "/tables/scrap-standard.bin")).toBe(200);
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

it("outlives a rebuild, and then serves the new build", async () => {
  const user = new User();
  for (const name of ["dist/node", "package.json"])
    cpSync(join(ROOT, name), user.path(name), { recursive: true });
  const port = await serve(user, user.path("dist/node/hindsight.js"));
  const get = async (path) => (await fetch(`http://127.0.0.1:${port}${path}`)).text();
  rmSync(user.path("dist"), { recursive: true });
  expect(await statusOf(port, "/")).toBe(404);
  mkdirSync(user.path("dist/web"), { recursive: true });
  writeFileSync(user.path("dist/web/index.html"), "new page");
  writeFileSync(user.path("dist/web/new.js"), "new script");
  expect([await get("/?from=link"), await get("/new.js")]).toEqual(["new page", "new script"]);
});

it.runIf(process.platform === "linux")("holds no file open after downloads that were cut off", async () => {
  const server = new User().start("web --port 0 --no-open");
  await eventually(() => expect(server.stdout).toContain("Ctrl-C"));
  const [address] = /http:\S+/.exec(server.stdout);
  const open = () => readdirSync(`/proc/${server.child.pid}/fd`).length;
  const before = open();
  for (let download = 0; download < 50; download++) {
    const asked = request(`${address}tables/scrap-standard.bin`).on("error", () => {});
    await once(asked.end(), "response");
    asked.destroy();
  }
  await eventually(() => expect(open()).toBeLessThan(before + 3));
});

it("listens on the address that --host gives", async () => {
  const server = new User().start("web --host localhost --port 0 --no-open");
  await eventually(() => expect(server.stdout).toContain("Ctrl-C"));
  expect(server.stdout).not.toContain("Others");
  expect((await fetch(/http:\S+/.exec(server.stdout)[0])).status).toBe(200);
});

it.each(["", "127.0.0.1:80", "http://localhost"])("refuses the host %j", (host) => {
  expect(new User().run(["web", "--host", host, "--port", "none"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("--host takes an address"),
  });
});

it.each([
  ["127.0.0.1", "http://127.0.0.1:7/", null],
  ["::1", "http://[::1]:7/", null],
  ["192.0.2.5", "http://192.0.2.5:7/", ["http://192.0.2.5:7/"]],
  ["0.0.0.0", "http://127.0.0.1:7/", ["http://192.0.2.5:7/"]],
])("tells where a server on %s is opened", (address, own, shared) => {
  const networks = () => ({
    lo: [{ address: "127.0.0.1", family: "IPv4", internal: true }],
    wifi: [
      { address: "fe80::1", family: "IPv6", internal: false },
      { address: "192.0.2.5", family: "IPv4", internal: false },
    ],
  });
  expect(addressesOf({ address, port: 7 }, networks)).toEqual({ own, shared });
});
