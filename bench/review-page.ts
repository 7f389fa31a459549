import { chromium } from "playwright-core";
import { playOut } from "../src/engine/bots.ts";
import { editionTitle } from "../src/engine/edition.ts";
import { gameLink } from "../src/engine/links.ts";
import { EDITIONS } from "../src/games/index.ts";
import { startHost } from "../tests/browser/host.ts";
import { setup } from "../tests/support/find-browser.ts";
import { type Finding, whole } from "./measure.ts";

const RUNS = 3;

type Waits = [first: number, skillAndLuck: number, lesson: number];

/** From following a review's link to its first figures and its lesson, with the coach and its table still to load. */
export async function reviewPage(): Promise<Finding[]> {
  await setup();
  const browser = await chromium.launch({ executablePath: process.env.CHROME_PATH ?? "" });
  const host = await startHost();
  async function waitsFor(link: string): Promise<Waits> {
    const page = await browser.newPage({ serviceWorkers: "block" });
    await page.goto(`${host.url}#/more`);
    await page.waitForSelector(".seed-form");
    const began = performance.now();
    const shown = async (selector: string): Promise<number> => {
      await page.waitForFunction((wanted) => document.querySelector(wanted), selector);
      return performance.now() - began;
    };
    await page.goto(host.url + link);
    const waits: Waits = [
      await shown(".parts .figures"),
      await shown(".parts[aria-busy=false]"),
      await shown(".next-time"),
    ];
    await page.close();
    return waits;
  }
  try {
    const findings: Finding[] = [];
    for (const edition of EDITIONS) {
      const runs: Waits[] = [];
      for (let run = 0; run < RUNS; run++)
        runs.push(await waitsFor(gameLink("review", playOut(edition, "bench"))));
      const [figures, parts, lesson] = runs.sort(([a], [b]) => a - b)[Math.floor(RUNS / 2)] as Waits;
      const figure = `${whole(figures)} ms; skill and luck by ${whole(parts)} ms, and the lesson by ${whole(lesson)} ms`;
      findings.push([
        `${editionTitle(edition)}: the first figures`,
        figure,
        "at most 1,000 ms",
        figures <= 1000,
      ]);
    }
    return findings;
  } finally {
    await browser.close();
    host.stop();
  }
}
