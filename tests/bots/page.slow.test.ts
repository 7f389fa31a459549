import { pathToFileURL } from "node:url";
import { AxeBuilder } from "@axe-core/playwright";
import { expect, it, onTestFinished } from "vitest";
import { launchChromium } from "../browser/chromium.ts";
import { userWith } from "./support.ts";

const NAME = "exit 1 # <img src=x onerror=alert(1)> &amp;";

it("writes a league's page that stands alone, keeps names as text and is accessible on a phone", async (test) => {
  const user = userWith({ [`${"long".repeat(20)}.mjs`]: "export default (view) => view.guesses.length;" });
  user.run([
    "league",
    "hurkle",
    ".",
    "halving",
    "random",
    "--run",
    NAME,
    "--games",
    "200",
    "--trust",
    "--html",
    "a.html",
  ]);
  const browser = await launchChromium(test);
  onTestFinished(() => browser.close());
  for (const colorScheme of ["light", "dark"]) {
    const page = await (
      await browser.newContext({ viewport: { width: 360, height: 640 }, colorScheme })
    ).newPage();
    const requests = [];
    page.on("request", (request) => requests.push(request.url()));
    await page.goto(pathToFileURL(user.path("a.html")).href);
    expect(requests).toHaveLength(1);
    const names = await page.getByRole("rowheader").allTextContents();
    expect([names[0], names.at(-1)]).toEqual(["halving", NAME]);
    expect([await page.locator("svg circle").count(), await page.locator("img, script").count()]).toEqual([
      3, 0,
    ]);
    const cutOff = await page.$$eval("svg text", (labels) =>
      labels
        .filter((label) => {
          const [own, chart] = [label, label.ownerSVGElement].map((part) => part.getBoundingClientRect());
          return own.left < chart.left - 1 || own.right > chart.right + 1;
        })
        .map((label) => label.textContent),
    );
    expect([cutOff, await page.evaluate(() => document.documentElement.scrollWidth)]).toEqual([[], 360]);
    expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([]);
  }
});
