import { expect, test } from "vitest";
import { HAMMURABI, HAMMURABI_1978, MERCHANT } from "./editions.ts";

const warning = (edition, id, city, answer) =>
  edition.voice.warning({ ...edition.start("r1").view, ...city }, { id }, answer);

test("selling the fields is warned of, unless land is dear or the reign is closing", () => {
  expect(warning(HAMMURABI, "sell", {}, 1000)).toBe(
    "That leaves no land to plant, and land is not dear: it fetches 19, against 20 on average.",
  );
  expect(warning(HAMMURABI_1978, "sell", { price: 20 }, 999)).toMatch(/only 1 acre to plant/);
  expect(warning(HAMMURABI, "sell", {}, 300)).toBeNull();
  expect(warning(MERCHANT, "sell", { price: 22 }, 1000)).toBeNull();
  expect(warning(HAMMURABI, "sell", { year: 9 }, 1000)).toBeNull();
});

test("bare fields are warned of while there is seed, and a year to eat the harvest in", () => {
  const fed = { fed: 2000, grain: 800 };
  expect(warning(HAMMURABI, "plant", fed, 0)).toBe(
    "That leaves no harvest to feed the people next year. Planting 400 acres takes 800 bushels, and brings in 1,400 on average.",
  );
  expect(warning(HAMMURABI, "plant", fed, 300)).toBeNull();
  expect(warning(HAMMURABI, "plant", { ...fed, fed: 0 }, 0)).toBeNull();
  expect(warning(HAMMURABI, "plant", { ...fed, grain: 9 }, 0)).toBeNull();
  expect(warning(HAMMURABI, "plant", { ...fed, year: 10 }, 0)).toBeNull();
});

test("ending with grain in place of land is warned of, where a trade can still mend it", () => {
  expect(warning(HAMMURABI, "sell", { year: 10, population: 60 }, 1000)).toMatch(
    /That leaves you 1 star at most, with 0 acres, where 4 stars are within reach\.$/,
  );
  expect(warning(HAMMURABI, "sell", { year: 10, population: 60 }, 200)).toBeNull();
  const soldUp = { year: 10, acres: 0, grain: 24_000 };
  expect(warning(MERCHANT, "buy", soldUp, 0)).toMatch(/1 star at most/);
  expect(warning(MERCHANT, "sell", soldUp, 0)).toBeNull();
});
