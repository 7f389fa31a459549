import { expect, test } from "vitest";
import { gameOf } from "./games.ts";
import { begin, playOn, press, savesIn, textOf, useChromium, visit } from "./visit.ts";

useChromium();

const reign = gameOf("hammurabi", "42");
const LOGIN_PAGE = { status: 200, contentType: "text/html", body: "<h1>Please log in</h1>" };

test("a coach that cannot be fetched says why, marks nothing, and works once it can", async () => {
  const page = await begin(reign);
  for (const [files, answer, cause] of [
    ["**/worker-*.js", (route) => route.fulfill({ status: 404 }), "Check the connection"],
    ["**/worker-*.js", (route) => route.fulfill(LOGIN_PAGE), "Check the connection"],
    ["**/*.bin", (route) => route.fulfill({ status: 404 }), "is missing (404)"],
    ["**/*.bin", (route) => route.abort(), "could not be reached"],
    ["**/*.bin", (route) => route.fulfill(LOGIN_PAGE), "something else in place of its table"],
  ]) {
    await page.context().route(files, answer);
    await press(page, "Ask the coach");
    await textOf(page, ".hint .bad").toContain(cause);
    await page.context().unroute(files);
  }
  expect(await savesIn(page)).toEqual([]);
  await press(page, "Ask the coach");
  await textOf(page, ".hint").toContain("The coach would");
});

test("it gives up on a host that falls silent, and recovers", async () => {
  // Each takes the coach's whole patience, so they wait side by side.
  const silent = async ([files, cause]) => {
    const page = await begin(reign);
    await page.context().route(files, () => {});
    await press(page, "Ask the coach");
    await textOf(page, ".hint .bad").toContain(cause);
    await page.context().unroute(files);
    await press(page, "Ask the coach");
    await textOf(page, ".hint").toContain("The coach would");
  };
  await Promise.all(
    [
      ["**/worker-*.js", "could not be loaded"],
      ["**/*.bin", "stopped sending"],
    ].map(silent),
  );
});

test("a host's own page is kept in place of a table neither by the browser nor in the offline copy", async () => {
  let wrongAnswers = 0;
  let broken = true;
  function intercept({ url }, response) {
    if (!broken || !url.endsWith("hammurabi-standard.bin")) return false;
    wrongAnswers++;
    return response.writeHead(200, { "cache-control": "max-age=9999" }).end(LOGIN_PAGE.body);
  }
  const page = await begin(reign, { serviceWorkers: "allow", intercept });
  await expect.poll(() => wrongAnswers, { timeout: 30_000 }).toBeGreaterThan(0);
  const settled = async () => {
    const offline = await navigator.serviceWorker.getRegistration();
    return (
      !offline?.installing && !offline?.waiting && (!offline?.active || !!navigator.serviceWorker.controller)
    );
  };
  await expect.poll(() => page.evaluate(settled), { timeout: 30_000 }).toBe(true);
  await press(page, "Ask the coach");
  await textOf(page, ".hint .bad").toContain("something else");
  broken = false;
  await press(page, "Ask the coach");
  await textOf(page, ".hint").toContain("The coach would");
});

test("a seed link can turn the hints off, and that lasts", async () => {
  const page = await begin(reign);
  await press(page, "Share");
  await page.getByLabel("No hints").check();
  const link = await page.getByLabel("A link to the same seed", { exact: true }).inputValue();
  const { page: pupil } = await visit(link.slice(link.indexOf("#")));
  await press(pupil, "Begin");
  await playOn(pupil, reign, "10");
  await pupil.reload();
  await textOf(pupil, ".labels .tag, .hint .quiet").toBe(
    "no hints\nHints and suggestions are off in this game.",
  );
  expect(await savesIn(pupil)).toMatchObject([{ unaided: true }]);
});
